#include "life/engines/circuit/compiled_laws.hpp"

#include "life/model/world.hpp"

namespace damier::life {
namespace {

/// The rule as it acts on differences from the background, in a generation of that parity.
RuleTable without_b0(const Rule& rule, bool odd) {
    const bool alive_before = has_b0(rule) && (odd || RuleBody::of(rule).period == 1);
    const unsigned background = alive_before ? neighbourhoods - 1 : 0;
    return make_table(
        [&](unsigned cells) { return rule.lives(cells ^ background) != rule.lives(background); });
}

const std::vector<CompiledRule>& compiled_phases(const Rule& rule) {
    const RuleBody& body = RuleBody::of(rule);
    return body.compiled.get([&] {
        const CompiledRule even(without_b0(rule, false));
        return std::vector{even, body.period == 2 ? CompiledRule(without_b0(rule, true)) : even};
    });
}

/// From a truth table to the products whose exclusive-or it is: the Moebius transform.
template <std::size_t Size> std::bitset<Size> to_products(std::bitset<Size> bits) {
    for (std::size_t factor = 1; factor < Size; factor *= 2) {
        for (std::size_t i = 0; i < Size; ++i) {
            if ((i & factor) != 0 && bits[i ^ factor]) bits.flip(i);
        }
    }
    return bits;
}

unsigned totalistic_index(unsigned cells) {
    return (2 * static_cast<unsigned>(neighbour_count(cells))) + ((cells & centre) != 0 ? 1 : 0);
}

} // namespace

CompiledRule::CompiledRule(const RuleTable& table) {
    std::bitset<18> outcomes;
    for (unsigned cells = 0; cells < neighbourhoods; ++cells) {
        outcomes[totalistic_index(cells)] = table[cells];
    }
    if (table !=
        make_table([&](unsigned cells) { return outcomes.test(totalistic_index(cells)); })) {
        gates = compile_gates(table);
        // Gates go through memory and the polynomial does not, so it is worth this many of them.
        constexpr std::size_t most_gates = 44;
        if (gates.gates.size() <= most_gates) return;
        kind = Kind::polynomial;
        const RuleTable terms = to_products(table);
        for (std::size_t i = 0; i < neighbourhoods; ++i) {
            if (terms[i]) coefficients[i / 4] |= static_cast<std::uint8_t>(1U << (i % 4));
        }
        return;
    }
    kind = table == without_b0(Rule(), false) ? Kind::conway : Kind::totalistic;
    products = to_products(outcomes);
}

CompiledLaws::CompiledLaws(const World& world, bool non_viable)
    : rule(world.rule), rules(compiled_phases(rule)), flickers(RuleBody::of(rule).period == 2),
      last_count(static_cast<unsigned>(world.rule.states() - 2)),
      depth(depth_for(world, non_viable)), has_non_viable(non_viable) {
    if (world.ageing) counter = Counter::age;
    if (world.rule.family() == Rule::Family::generations) counter = Counter::decay;
    if (world.rule.family() == Rule::Family::history) counter = Counter::history;
}

const CompiledRule& CompiledLaws::any_neighbour() {
    static const CompiledRule rule(make_table([](unsigned cells) { return (cells & moore) != 0; }));
    return rule;
}

} // namespace damier::life
