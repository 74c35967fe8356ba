// Generations: a cell that fails to survive passes through the higher states before it is dead.
// Meanwhile it counts as a dead neighbour, and nothing is born in its place.

#include "core/translate.hpp"
#include "life/rules/families.hpp"

#include <damier/error.hpp>

namespace damier::life {

SharedBody generations_rule(const RuleSpec& spec) {
    if (spec.table[0]) throw Error(tr("a Generations rule cannot have B0"));
    return make_table_rule(spell_rule(spec), {Rule::Family::generations, HigherStates::dying},
                           spec.table, decaying_states(spec.states));
}

} // namespace damier::life
