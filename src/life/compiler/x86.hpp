#pragma once

#include "life/compiler/netlist.hpp"
#include "life/compiler/routine.hpp"

namespace damier::life::circuit {

/// The bytes of a ColumnRoutine or a WindowRoutine for the System V calling convention. They run at
/// any address. Only AVX-512 has gates of three inputs. Other processors' builds return no bytes.
std::vector<std::uint8_t> emit_x86(const Netlist& netlist, Isa isa, Layout layout);

} // namespace damier::life::circuit
