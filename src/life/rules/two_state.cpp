// Cells are dead or alive, and the table alone decides which.

#include "core/translate.hpp"
#include "life/rules/families.hpp"

namespace damier::life {

std::shared_ptr<const RuleBody> two_state_rule(const RuleSpec& spec) {
    return make_table_rule(spell_rule(spec), Rule::Family::two_state, spec.table,
                           {{tr("dead")}, {tr("alive"), true}});
}

} // namespace damier::life
