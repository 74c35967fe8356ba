#pragma once

#include "life/engines/circuit/netlist.hpp"
#include "life/rules/neighbourhood.hpp"

namespace damier::life::circuit {

/// A small circuit for a rule without B0, from gates with at most `gate_inputs` inputs: 2 or 3.
/// The search takes some milliseconds, except for Conway's rule, whose circuits are written out.
Netlist synthesise(const RuleTable& table, int gate_inputs);

} // namespace damier::life::circuit
