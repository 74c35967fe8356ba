#include "life/engines/circuit/program.hpp"

#include "life/model/world.hpp"

namespace damier::life {
namespace {

/// The rule as it acts on differences from the background, in a generation of that parity.
RuleTable without_b0(const Rule& rule, bool odd) {
    const bool alive_before = has_b0(rule) && (odd || !flickers(rule));
    const unsigned background = alive_before ? neighbourhoods - 1 : 0;
    return make_table(
        [&](unsigned cells) { return rule.lives(cells ^ background) != rule.lives(background); });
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
        return;
    }
    kind = table == without_b0(Rule(), false) ? Kind::conway : Kind::totalistic;
    // A product's coefficient is the parity of the outcomes over all subsets of its factors.
    for (unsigned product = 0; product < products.size(); ++product) {
        for (unsigned subset = 0; subset <= product; ++subset) {
            if ((subset & product) == subset && outcomes[subset]) products.flip(product);
        }
    }
}

Program::Program(const World& world, bool non_viable)
    : rules{CompiledRule(without_b0(world.rule, false)),
            CompiledRule(without_b0(world.rule, true))},
      flickers(life::flickers(world.rule)),
      last_count(static_cast<unsigned>(world.rule.states() - 2)),
      depth(depth_for(world, non_viable)), has_non_viable(non_viable) {
    if (world.ageing) counter = Counter::age;
    if (world.rule.family() == Rule::Family::generations) counter = Counter::decay;
    if (world.rule.family() == Rule::Family::history) counter = Counter::history;
}

const CompiledRule& Program::any_neighbour() {
    static const CompiledRule rule(make_table([](unsigned cells) { return (cells & moore) != 0; }));
    return rule;
}

} // namespace damier::life
