// Cells are dead or alive, and the table alone decides which.

#include "life/rules/families.hpp"

namespace damier::life {

SharedBody two_state_rule(const RuleSpec& spec) {
    return make_table_rule(spell_rule(spec), {Rule::Family::two_state, HigherStates::dying},
                           spec.table, decaying_states(2));
}

} // namespace damier::life
