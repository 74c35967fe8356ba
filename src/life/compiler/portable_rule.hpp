#pragma once

#include "life/compiler/conway.hpp"
#include "life/rules/neighbourhood.hpp"

#include <functional>

namespace damier::life {

/// A netlist of two-input gates, in the form that gates-inl.hpp interprets. The interpreter has a
/// column of words for each signal and then for each gate, so a wire here is 4 * column + row.
struct GateProgram {
    /// The interpreter keeps its wires on the stack. No rule that was tried needed half as many.
    static constexpr std::size_t max_gates = 640;

    const circuit::Gate* gates;
    std::size_t count;
    circuit::Wire output;
};

/// A rule, ready for the portable back end, which runs wherever machine code cannot.
struct PortableRule {
    enum class Kind {
        conway,     ///< The netlist is known when damier is compiled, so it is unrolled.
        totalistic, ///< A hand-written circuit runs any B/S rule twice as fast as the interpreter.
        interpreted,
    };

    /// `netlist` is asked only for a rule that is interpreted.
    PortableRule(const RuleTable& table, const std::function<const circuit::Netlist&()>& netlist);

    [[nodiscard]] GateProgram program() const { return {gates.data(), gates.size(), output}; }

    Kind kind = Kind::interpreted;
    std::vector<circuit::Gate> gates;
    circuit::Wire output = 0;
    /// A totalistic rule is an exclusive-or of products. Bit 0 of a product's index stands for the
    /// cell, and bits 1 to 4 for the binary digits of its count of neighbours.
    std::bitset<18> products;
};

} // namespace damier::life
