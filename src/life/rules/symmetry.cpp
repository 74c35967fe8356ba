#include "life/rules/symmetry.hpp"

namespace damier::life {
namespace {

unsigned oriented_neighbourhood(unsigned cells, unsigned orientation) {
    unsigned turned = 0;
    for (int index = 0; index < 9; ++index) {
        const auto [x, y] = oriented({index % 3, index / 3}, 3, 3, orientation);
        turned |= ((cells >> index) & 1) << ((3 * y) + x);
    }
    return turned;
}

} // namespace

RuleTable oriented(const RuleTable& table, unsigned orientation) {
    return make_table(
        [&](unsigned cells) { return table[oriented_neighbourhood(cells, orientation)]; });
}

Symmetries symmetries_of(const RuleTable& table) {
    Symmetries symmetries;
    // Trying each orientation would take a tenth of the program's start.
    if (is_totalistic(table)) return symmetries.set();
    for (unsigned orientation = 0; orientation < orientations; ++orientation) {
        symmetries[orientation] = table == oriented(table, orientation);
    }
    return symmetries;
}

} // namespace damier::life
