#pragma once

#include "life/compiler/vector_code.hpp"

namespace damier::life::circuit {

/// Rewrites `block` to use `registers` registers, and drops what no store depends on. Values that
/// do not fit go to the stack frame. Returns the frame's size.
///
/// Afterwards a gate of three inputs overwrites its first source, as `vpternlog` does, and a
/// rotation of lanes never overwrites its source.
int assign_registers(Block& block, int registers);

} // namespace damier::life::circuit
