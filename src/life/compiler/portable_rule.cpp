#include "life/compiler/portable_rule.hpp"

#include <algorithm>
#include <stdexcept>

namespace damier::life {
namespace {

circuit::Wire place_of(circuit::Wire wire) {
    using circuit::signals;
    return static_cast<circuit::Wire>(wire < circuit::input_wires
                                          ? (4 * (wire % signals)) + (wire / signals)
                                          : 4 * (signals + wire - circuit::input_wires));
}

/// Bit 2n + c says whether a cell in state c with n live neighbours lives. The rule must be
/// totalistic.
std::bitset<18> totalistic_outcomes(const RuleTable& table) {
    std::bitset<18> outcomes;
    for (unsigned cells = 0; cells < neighbourhoods; ++cells)
        outcomes[(2 * static_cast<unsigned>(neighbour_count(cells))) +
                 ((cells & centre) != 0 ? 1 : 0)] = table[cells];
    return outcomes;
}

} // namespace

PortableRule::PortableRule(const RuleTable& table,
                           const std::function<const circuit::Netlist&()>& netlist) {
    if (!is_totalistic(table)) {
        const circuit::Netlist& source = netlist();
        if (source.gates.size() > GateProgram::max_gates)
            throw std::length_error("the circuit has too many gates");
        gates = source.gates;
        for (circuit::Gate& gate : gates)
            std::ranges::transform(gate.inputs, gate.inputs.begin(), place_of);
        output = place_of(source.output);
        return;
    }
    kind = table == conway_table() ? Kind::conway : Kind::totalistic;
    // The Moebius transform turns a truth table into the products whose exclusive-or it is.
    products = totalistic_outcomes(table);
    for (std::size_t factor = 1; factor < products.size(); factor *= 2) {
        for (std::size_t i = 0; i < products.size(); ++i) {
            if ((i & factor) != 0 && products[i ^ factor]) products.flip(i);
        }
    }
}

} // namespace damier::life
