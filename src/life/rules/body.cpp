#include "life/rules/body.hpp"

#include "core/random.hpp"

#include <cassert>

namespace damier::life {

SharedBody make_table_rule(std::string name, FamilyTraits family, const RuleTable& table,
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

SharedBody make_transition_rule(std::string name, FamilyTraits family, Transition transition,
                                std::vector<StateStyle> states) {
    auto body = std::make_shared<RuleBody>();
    body->table = make_table([&](unsigned live) {
        Surroundings cells{};
        for (std::size_t place = 0; place < cells.size(); ++place)
            cells[place] = (live & bit_of(place)) != 0 ? 1 : 0;
        return transition.next(cells) == 1;
    });
    if (states.size() == 2) body->symmetries = symmetries_of(body->table);
    body->digest = digest_of(name);
    body->name = std::move(name);
    body->family = family;
    body->law = std::move(transition);
    body->states = std::move(states);
    return body;
}

std::uint64_t digest_of(std::string_view text) {
    std::uint64_t digest = 0;
    for (const char c : text) digest = scramble(digest + static_cast<unsigned char>(c));
    return digest;
}

bool is_hexagonal(const Rule& rule) {
    const RuleBody& body = RuleBody::of(rule);
    if (const auto* transition = std::get_if<Transition>(&body.law))
        return transition->neighbours == hexagonal;
    if (const auto* counting = std::get_if<Counting>(&body.law)) {
        const std::vector<int>& weights = counting->weights;
        const auto width = static_cast<std::size_t>(body.range) * 2;
        return weights.front() != 0 && weights.back() != 0 && weights[width] == 0 &&
               weights[width * (width + 1)] == 0;
    }
    const auto sees_only = [&](unsigned neighbours) {
        return body.table == make_table([&](unsigned cells) {
                   return body.table[cells & (neighbours | centre)];
               });
    };
    return is_table_rule(rule) && sees_only(hexagonal) && !sees_only(von_neumann);
}

bool allows_shift(const Rule& rule, Point shift) {
    const auto& law = RuleBody::of(rule).law;
    if (std::holds_alternative<Blocks>(law)) return shift.x % 2 == 0 && shift.y % 2 == 0;
    const auto* counting = std::get_if<Counting>(&law);
    return counting == nullptr || !counting->alternates || (shift.x + shift.y) % 2 == 0;
}

SharedBody make_block_rule(std::string name, const Blocks& blocks) {
    auto body = std::make_shared<RuleBody>();
    body->name = std::move(name);
    body->family = {Rule::Family::margolus};
    body->law = blocks;
    body->states = decaying_states(2);
    body->period = 2;
    body->digest = digest_of(body->name);
    return body;
}

Rule RuleBody::transposed(const Rule& rule) {
    const RuleBody& body = of(rule);
    if (body.symmetries[transposes]) return rule;
    if (const auto* blocks = std::get_if<Blocks>(&body.law))
        return Rule(make_block_rule(body.name, blocks->transposed()));
    return Rule(
        make_table_rule(body.name, body.family, oriented(body.table, transposes), body.states));
}

bool is_background_alive(const Rule& rule, std::size_t parity) {
    return has_b0(rule) && (parity % 2 == 1 || RuleBody::of(rule).period == 1);
}

RuleTable table_of_differences(const Rule& rule, std::size_t parity) {
    const RuleTable& table = RuleBody::of(rule).table;
    if (!has_b0(rule)) return table;
    const unsigned background = is_background_alive(rule, parity) ? neighbourhoods - 1 : 0;
    return make_table(
        [&](unsigned cells) { return table[cells ^ background] != table[background]; });
}

int phase_of(const Rule& rule, const BigInt& generation) {
    const int period = RuleBody::of(rule).period;
    assert(period <= 2);
    return period == 2 && generation.bit(0) ? 1 : 0;
}

} // namespace damier::life
