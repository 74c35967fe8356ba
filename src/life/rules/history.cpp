// LifeHistory: Conway's rule, with states that record where cells have been and that mark them.
// The odd states are alive. A live cell beside a wall dies.

#include "core/translate.hpp"
#include "life/rules/families.hpp"

namespace damier::life {

std::shared_ptr<const RuleBody> life_history_rule() {
    // Live and dead states take opposite ends of the ramp.
    return make_table_rule("LifeHistory", Rule::Family::history, RuleBody::of(Rule()).table,
                           {{tr("dead")},
                            {tr("alive"), true, 0},
                            {tr("once alive"), false, 1},
                            {tr("marked alive"), true, 0.2},
                            {tr("marked dead"), false, 0.8},
                            {tr("alive from the start"), true, 0.4},
                            {tr("wall"), false, 0.6}});
}

} // namespace damier::life
