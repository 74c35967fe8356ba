#include "life/rules/body.hpp"

#include <cassert>

namespace damier::life {

std::shared_ptr<const RuleBody> make_table_rule(std::string name, Rule::Family family,
                                                const RuleTable& table,
                                                std::vector<StateStyle> states) {
    auto body = std::make_shared<RuleBody>();
    body->name = std::move(name);
    body->family = family;
    body->table = table;
    body->states = std::move(states);
    body->period = table[0] && !table[neighbourhoods - 1] ? 2 : 1;
    body->symmetries = symmetries_of(table);
    return body;
}

Rule RuleBody::transposed(const Rule& rule) {
    const RuleBody& body = of(rule);
    if (body.symmetries[transposes]) return rule;
    return Rule(
        make_table_rule(body.name, body.family, oriented(body.table, transposes), body.states));
}

int phase_of(const Rule& rule, const BigInt& generation) {
    const int period = RuleBody::of(rule).period;
    assert(period <= 2);
    return period == 2 && generation.bit(0) ? 1 : 0;
}

} // namespace damier::life
