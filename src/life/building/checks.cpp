#include "life/building/checks.hpp"

#include "core/translate.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"

#include <damier/error.hpp>

namespace damier::life {

void check_states(const Pattern& piece, const Pattern& into) {
    if (piece.world.rule.states() > into.world.rule.states())
        check_world(into.world, cell_kinds(*Access::tree(piece)));
}

void check_reach(const char* what, std::int64_t value, std::int64_t least) {
    constexpr int most_bits = 40;
    if (value < least || value > std::int64_t{1} << most_bits)
        throw Error(tr("{} must be from {} to 2^{}", tr_marked(what), least, most_bits));
}

} // namespace damier::life
