#include "life/objects/marks.hpp"

#include "life/model/access.hpp"
#include "life/model/state_mapping.hpp"
#include "life/model/tree_queries.hpp"
#include "life/rules/families.hpp"

namespace damier::life {

Pattern without_marks(const Pattern& pattern, std::uint64_t memory) {
    const RuleBody& rule = RuleBody::of(pattern.world.rule);
    if (!marks_cells(pattern.world.rule)) return pattern;
    const auto tree = Access::tree(pattern, memory);
    const std::bitset states = states_in(*tree);
    const bool has_walls = states[wall_state];
    for (std::size_t state = 0; has_walls && state < rule.states.size(); ++state) {
        if (states[state] && delays_births_beside_walls(static_cast<int>(state))) return pattern;
    }
    if (has_walls && cell_kinds(*tree).non_viable) return pattern;

    const auto* transition = std::get_if<Transition>(&rule.law);
    const RuleSpec base{.table = rule.table,
                        .neighbours = transition != nullptr ? transition->neighbours : moore};
    Pattern plain = pattern;
    plain.world.rule = RuleBody::as_rule(has_walls ? walled_rule(base) : two_state_rule(base));
    Access::set_tree(plain, with_states(*tree, unmarked));
    return plain;
}

} // namespace damier::life
