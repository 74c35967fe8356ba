#pragma once

#include "life/compiler/netlist.hpp"
#include "life/rules/neighbourhood.hpp"

namespace damier::life::circuit {

/// With gates of two inputs and of three, a search needs 22 and 13 of them for Just Friends, and
/// about 156 and 102 for an arbitrary table.
enum class Effort : std::uint8_t {
    draft,  ///< The first circuit found.
    search, ///< The smallest found in some milliseconds.
};

/// A circuit for a rule without B0, from gates with at most `gate_inputs` inputs: 2 or 3. Those for
/// Conway's rule are written out.
Netlist synthesise(const RuleTable& table, int gate_inputs, Effort effort);

} // namespace damier::life::circuit
