#include "life/engines/bytes/stepper.hpp"

namespace damier::life::bytes {

std::unique_ptr<Stepper> make_stepper(const Rule& rule, std::size_t side) {
    return counts_within_range(rule) ? make_counting_stepper(rule, side)
                                     : make_transition_stepper(rule);
}

std::uint64_t stepper_bytes(const Rule& rule, std::size_t side) {
    return counts_within_range(rule) ? 4 * side * side : 0;
}

} // namespace damier::life::bytes
