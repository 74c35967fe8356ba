// LifeHistory and its kin: a rule with states that record where cells have been and that mark them.
// The odd states are alive. A live cell beside a wall dies.

#include "core/translate.hpp"
#include "life/rules/families.hpp"

#include <damier/error.hpp>

namespace damier::life {

std::shared_ptr<const RuleBody> history_rule(const RuleSpec& base) {
    if (base.states > 2 || base.table[0] || base.neighbours != moore || base.wolfram)
        throw Error(
            tr("History is supported only after a two-state rule of eight neighbours, without B0"));
    const std::string name = base.table == conway_table() ? "Life" : spell_rule(base);
    // Live and dead states take opposite ends of the ramp.
    return make_table_rule(name + "History", Rule::Family::history, base.table,
                           {{tr("dead")},
                            {tr("alive"), true, 0},
                            {tr("once alive"), false, 1},
                            {tr("marked alive"), true, 0.2},
                            {tr("marked dead"), false, 0.8},
                            {tr("alive from the start"), true, 0.4},
                            {tr("wall"), false, 0.6}});
}

} // namespace damier::life
