#include "core/random.hpp"

#include <random>

namespace damier {

std::uint64_t fresh_seed() { return std::random_device{}(); }

} // namespace damier
