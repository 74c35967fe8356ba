// Generations: a cell that fails to survive passes through the higher states before it is dead.
// Meanwhile it counts as a dead neighbour, and nothing is born in its place.

#include "core/translate.hpp"
#include "life/rules/families.hpp"

#include <damier/error.hpp>

namespace damier::life {

std::shared_ptr<const RuleBody> generations_rule(const RuleSpec& spec) {
    if (spec.table[0]) throw Error(tr("a Generations rule cannot have B0"));
    std::vector<StateStyle> states{{tr("dead")}, {tr("alive"), true}};
    const int dying = spec.states - 2;
    for (int stage = 1; stage <= dying; ++stage)
        states.push_back({tr("dying {}", stage), false, static_cast<double>(stage) / dying});
    return make_table_rule(spell_rule(spec), Rule::Family::generations, spec.table,
                           std::move(states));
}

} // namespace damier::life
