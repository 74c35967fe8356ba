#include "life/analysis/rule_range.hpp"

#include "life/rules/body.hpp"
#include "life/rules/notation.hpp"

#include <set>

namespace damier::life {

RuleRange::RuleRange(const World& world, CellKinds cells)
    : table_(RuleBody::of(world.rule).table),
      applies_(world == World{.rule = world.rule} && !cells.non_viable &&
               is_two_state_table(world.rule) && !has_b0(world.rule) &&
               RuleBody::of(world.rule).symmetries.all()) {}

void RuleRange::add_phase(const CellList& cells) {
    if (applies_)
        for_each_square(cells, [&](const Square& around) { occurring_[around.cells] = true; });
}

void RuleRange::write_to(CycleStatistics& statistics) const {
    if (!applies_) return;
    RuleTable fixed;
    for (unsigned orientation = 0; orientation < orientations; ++orientation)
        fixed |= oriented(occurring_, orientation);
    statistics.min_rule = spell_rule({table_ & fixed});
    statistics.max_rule = spell_rule({table_ | ~fixed});
    if (!is_totalistic(table_)) return;

    const auto total_of = [](unsigned cells) {
        return std::pair(cells & centre, neighbour_count(cells));
    };
    std::set<std::pair<unsigned, int>> totals;
    for (unsigned cells = 0; cells < neighbourhoods; ++cells) {
        if (occurring_[cells]) totals.insert(total_of(cells));
    }
    fixed = make_table([&](unsigned cells) { return totals.contains(total_of(cells)); });
    statistics.min_totalistic_rule = spell_rule({table_ & fixed});
    statistics.max_totalistic_rule = spell_rule({table_ | ~fixed});
}

} // namespace damier::life
