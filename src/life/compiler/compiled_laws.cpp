#include "life/compiler/compiled_laws.hpp"

#include "core/platform/stopwatch.hpp"
#include "life/compiler/synthesis.hpp"
#include "life/compiler/x86.hpp"
#include "life/model/world.hpp"

namespace damier::life {
namespace {

const std::vector<CompiledRule>& compiled_phases(const Rule& rule) {
    const RuleBody& body = RuleBody::of(rule);
    return body.compiled.get([&] {
        const CompiledRule even(table_of_differences(rule, 0));
        return std::vector{even,
                           body.period == 2 ? CompiledRule(table_of_differences(rule, 1)) : even};
    });
}

/// A search takes longer than many whole runs, so a draft serves until a rule has been in use for
/// about twice as long as a search would take.
constexpr double seconds_of_draft = 0.025;

} // namespace

struct CompiledRule::Forms {
    class Routines {
    public:
        explicit Routines(circuit::Effort effort) : effort_(effort) {}

        const Executable& get(const RuleTable& table, circuit::Isa isa,
                              circuit::Layout layout) const {
            const auto set = static_cast<std::size_t>(isa);
            return code_[set][static_cast<std::size_t>(layout)].get([&] {
                const circuit::Netlist& netlist = netlists_[set].get([&] {
                    return circuit::synthesise(table, isa == circuit::Isa::avx512 ? 3 : 2, effort_);
                });
                return Executable(circuit::emit_x86(netlist, isa, layout));
            });
        }

    private:
        circuit::Effort effort_;
        std::array<Once<circuit::Netlist>, circuit::isa_count> netlists_;
        std::array<std::array<Once<Executable>, circuit::layout_count>, circuit::isa_count> code_;
    };

    Once<PortableRule> portable;
    Once<Stopwatch> since_first_use;
    mutable std::atomic<bool> is_worth_a_search = false; // Spares later calls the clock.
    Routines drafts{circuit::Effort::draft};
    Routines searched{circuit::Effort::search};
};

CompiledRule::CompiledRule(const RuleTable& outcomes)
    : table(outcomes), forms_(std::make_shared<Forms>()) {}

const PortableRule& CompiledRule::portable() const {
    return forms_->portable.get([&] { return PortableRule(table); });
}

const Executable& CompiledRule::machine_code(circuit::Isa isa, circuit::Layout layout) const {
    static const Executable none;
    if (!allows_machine_code) return none;
    if (!forms_->is_worth_a_search.load(std::memory_order_relaxed)) {
        if (forms_->since_first_use.get([] { return Stopwatch(); }).seconds() < seconds_of_draft)
            return forms_->drafts.get(table, isa, layout);
        forms_->is_worth_a_search.store(true, std::memory_order_relaxed);
    }
    return forms_->searched.get(table, isa, layout);
}

CompiledLaws::CompiledLaws(const World& world, bool non_viable)
    : rule(world.rule), rules(compiled_phases(rule)), flickers(RuleBody::of(rule).period == 2),
      last_count(static_cast<unsigned>(world.rule.states() - 2)),
      depth(depth_for(world, non_viable)), has_non_viable(non_viable) {
    if (world.ageing) counter = Counter::age;
    if (rule.states() > 2) counter = marks_cells(rule) ? Counter::history : Counter::decay;
}

const CompiledRule& CompiledLaws::any_neighbour() {
    static const CompiledRule rule(make_table([](unsigned cells) { return (cells & moore) != 0; }));
    return rule;
}

} // namespace damier::life
