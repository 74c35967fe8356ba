#pragma once

#include "core/platform/executable.hpp"
#include "life/compiler/portable_rule.hpp"
#include "life/compiler/routine.hpp"

#include <damier/world.hpp>

#include <memory>
#include <span>

namespace damier::life {

/// A function from nine cells to one, which is compiled to a Netlist. Each back end's form of that
/// is made when it is first wanted, and is shared by copies and by threads.
struct CompiledRule {
    explicit CompiledRule(const RuleTable& outcomes);

    /// The code has no entry point where the system refuses to run it. Use portable() then.
    [[nodiscard]] const Executable& machine_code(circuit::Isa isa, circuit::Layout layout) const;
    [[nodiscard]] const PortableRule& portable() const;

    /// Tests clear this to take the portable path on every processor.
    static inline bool allows_machine_code = true;

    RuleTable table;

private:
    struct Circuits;
    struct Forms;

    [[nodiscard]] const Circuits& circuits() const;

    std::shared_ptr<const Forms> forms_;
};

/// A world's laws in the form that every engine's kernel runs.
struct CompiledLaws {
    /// What the counter planes mean.
    enum class Counter { none, age, decay, history };

    CompiledLaws(const World& world, bool non_viable);

    /// Keeps `rules` alive, which are cached in its body.
    Rule rule;
    /// The rules for even and odd generations. They differ only where B0 makes the background
    /// flicker, and neither has B0, since cells are stored as differences from the background.
    /// With `has_blocks`, use block_rule() instead.
    std::span<const CompiledRule> rules;
    bool flickers;
    bool has_blocks;
    Counter counter = Counter::none;
    /// For `decay`: the counter in the last state before death.
    unsigned last_count;
    int depth;
    /// If false, the plane of non-viable cells is blank, and need not be moved about.
    bool has_non_viable;

    /// A rule that replaces blocks is a 3x3 rule for each parity of the generation, x and y.
    [[nodiscard]] const CompiledRule& block_rule(std::size_t parity, std::size_t x,
                                                 std::size_t y) const {
        return rules[(4 * parity) + (2 * y) + x];
    }

    /// Finds the cells beside a wall, for `history`.
    static const CompiledRule& any_neighbour();
};

} // namespace damier::life
