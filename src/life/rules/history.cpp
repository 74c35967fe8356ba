// LifeHistory: Conway's rule, with states that record where cells have been and that mark them.
// The odd states are alive. A live cell beside a wall dies.

#include "life/rules/families.hpp"

namespace damier::life {

std::shared_ptr<const RuleBody> life_history_rule() {
    // Live and dead states take opposite ends of the ramp.
    return make_table_rule("LifeHistory", Rule::Family::history, RuleBody::of(Rule()).table,
                           {{"dead"},
                            {"alive", true, 0},
                            {"once alive", false, 1},
                            {"marked alive", true, 0.2},
                            {"marked dead", false, 0.8},
                            {"alive from the start", true, 0.4},
                            {"wall", false, 0.6}});
}

} // namespace damier::life
