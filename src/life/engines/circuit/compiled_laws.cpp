#include "life/engines/circuit/compiled_laws.hpp"

#include "life/engines/circuit/synthesis.hpp"
#include "life/engines/circuit/x86.hpp"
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

} // namespace

struct CompiledRule::Forms {
    Once<PortableRule> portable;
    std::array<Once<circuit::Netlist>, circuit::isa_count> netlists;
    std::array<std::array<Once<Executable>, circuit::layout_count>, circuit::isa_count> routines;
};

CompiledRule::CompiledRule(const RuleTable& outcomes)
    : table(outcomes), forms_(std::make_shared<Forms>()) {}

const PortableRule& CompiledRule::portable() const {
    return forms_->portable.get([&] { return PortableRule(table); });
}

const Executable& CompiledRule::machine_code(circuit::Isa isa, circuit::Layout layout) const {
    static const Executable none;
    if (!allows_machine_code) return none;
    const auto set = static_cast<std::size_t>(isa);
    return forms_->routines[set][static_cast<std::size_t>(layout)].get([&] {
        const circuit::Netlist& netlist = forms_->netlists[set].get(
            [&] { return circuit::synthesise(table, isa == circuit::Isa::avx512 ? 3 : 2); });
        return Executable(circuit::emit_x86(netlist, isa, layout));
    });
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
