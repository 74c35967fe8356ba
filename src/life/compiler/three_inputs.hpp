#pragma once

#include "life/compiler/netlist.hpp"

namespace damier::life::circuit {

/// The same circuit in fewer gates, of up to three inputs each.
Netlist merge_into_three_inputs(const Netlist& netlist);

} // namespace damier::life::circuit
