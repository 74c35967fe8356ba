#pragma once

#include "life/compiler/netlist.hpp"
#include "life/rules/neighbourhood.hpp"

namespace damier::life::circuit {

/// For Just Friends, a search needs 22 gates of two inputs or 13 of three. For an arbitrary table,
/// it needs about 156 or 102.
enum class Effort : std::uint8_t {
    draft,  ///< The first circuit found.
    search, ///< The smallest found in some milliseconds.
};

/// A circuit for a rule without B0, from gates with at most `gate_inputs` inputs: 2 or 3. The
/// circuits for Conway's rule come from conway.hpp.
Netlist synthesise(const RuleTable& table, int gate_inputs, Effort effort);

} // namespace damier::life::circuit
