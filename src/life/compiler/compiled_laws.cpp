#include "life/compiler/compiled_laws.hpp"

#include "core/platform/stopwatch.hpp"
#include "life/compiler/synthesis.hpp"
#include "life/compiler/x86.hpp"
#include "life/model/world.hpp"

namespace damier::life {
namespace {

std::vector<CompiledRule> compiled_blocks(const Blocks& blocks) {
    std::vector<CompiledRule> rules;
    for (unsigned index = 0; index < 8; ++index) {
        const unsigned parity = index / 4;
        const unsigned column = (index + parity) % 2;
        const unsigned row = ((index / 2) + parity) % 2;
        rules.emplace_back(make_table([&](unsigned cells) {
            unsigned block = 0;
            for (unsigned corner = 0; corner < 4; ++corner) {
                const unsigned place = (3 * (1 - row + (corner / 2))) + 1 - column + (corner % 2);
                if ((cells & bit_of(place)) != 0) block |= 1U << corner;
            }
            return ((blocks.next[parity][block] >> ((2 * row) + column)) & 1) != 0;
        }));
    }
    return rules;
}

const std::vector<CompiledRule>& compiled_phases(const Rule& rule) {
    const RuleBody& body = RuleBody::of(rule);
    return body.compiled.get([&] {
        if (const auto* blocks = std::get_if<Blocks>(&body.law)) return compiled_blocks(*blocks);
        const CompiledRule even(table_of_differences(rule, 0));
        return std::vector{even,
                           body.period == 2 ? CompiledRule(table_of_differences(rule, 1)) : even};
    });
}

/// A search takes longer than many whole runs, so a draft serves until a rule has been in use for
/// about twice as long as a search would take.
constexpr double seconds_of_draft = 0.025;

} // namespace

/// A rule's netlists at one level of effort, and what the back ends have made of them.
struct CompiledRule::Circuits {
    circuit::Effort effort;
    std::array<Once<circuit::Netlist>, 2> netlists{}; ///< For gates of two and of three inputs.
    Once<PortableRule> portable{};
    std::array<std::array<Once<Executable>, circuit::layout_count>, circuit::isa_count> code{};

    [[nodiscard]] const circuit::Netlist& netlist(const RuleTable& table, int gate_inputs) const {
        return netlists[gate_inputs == 3 ? 1 : 0].get(
            [&] { return circuit::synthesise(table, gate_inputs, effort); });
    }
};

struct CompiledRule::Forms {
    Once<Stopwatch> since_first_use;
    mutable std::atomic<bool> is_worth_a_search = false; // Spares later calls reading the clock.
    Circuits drafts{circuit::Effort::draft};
    Circuits searched{circuit::Effort::search};
};

CompiledRule::CompiledRule(const RuleTable& outcomes)
    : table(outcomes), forms_(std::make_shared<Forms>()) {}

const CompiledRule::Circuits& CompiledRule::circuits() const {
    if (!forms_->is_worth_a_search.load(std::memory_order_relaxed)) {
        if (forms_->since_first_use.get([] { return Stopwatch(); }).seconds() < seconds_of_draft)
            return forms_->drafts;
        forms_->is_worth_a_search.store(true, std::memory_order_relaxed);
    }
    return forms_->searched;
}

const PortableRule& CompiledRule::portable() const {
    const Circuits& best = circuits();
    return best.portable.get([&] {
        return PortableRule(table,
                            [&]() -> const circuit::Netlist& { return best.netlist(table, 2); });
    });
}

const Executable& CompiledRule::machine_code(circuit::Isa isa, circuit::Layout layout) const {
    static const Executable none;
    if (!allows_machine_code) return none;
    const Circuits& best = circuits();
    return best.code[static_cast<std::size_t>(isa)][static_cast<std::size_t>(layout)].get([&] {
        const int gate_inputs = isa == circuit::Isa::avx512 ? 3 : 2;
        return Executable(circuit::emit_x86(best.netlist(table, gate_inputs), isa, layout));
    });
}

CompiledLaws::CompiledLaws(const World& world, bool non_viable)
    : rule(world.rule), rules(compiled_phases(rule)), flickers(RuleBody::of(rule).period == 2),
      has_blocks(steps_blocks(rule)), last_count(static_cast<unsigned>(world.rule.states() - 2)),
      depth(depth_for(world, non_viable)), has_non_viable(non_viable) {
    if (world.ageing) counter = Counter::age;
    if (rule.states() > 2) counter = marks_cells(rule) ? Counter::history : Counter::decay;
}

const CompiledRule& CompiledLaws::any_neighbour() {
    static const CompiledRule rule(make_table([](unsigned cells) { return (cells & moore) != 0; }));
    return rule;
}

} // namespace damier::life
