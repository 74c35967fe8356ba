#include "life/analysis/marks.hpp"

#include "life/model/access.hpp"
#include "life/model/state_mapping.hpp"
#include "life/rules/families.hpp"

namespace damier::life {

Pattern without_marks(const Pattern& pattern, std::uint64_t memory) {
    constexpr int wall = 6;
    const RuleBody& rule = RuleBody::of(pattern.world.rule);
    if (rule.family != Rule::Family::history && rule.family != Rule::Family::super) return pattern;
    const auto tree = Access::tree(pattern, memory);
    if (states_in(*tree)[wall]) return pattern;
    Pattern plain = pattern;
    const auto* transition = std::get_if<Transition>(&rule.law);
    plain.world.rule = RuleBody::as_rule(
        two_state_rule({.table = rule.table,
                        .neighbours = transition != nullptr ? transition->neighbours : moore}));
    Access::set_tree(plain, with_states(*tree, [](int state) { return state % 2; }));
    return plain;
}

} // namespace damier::life
