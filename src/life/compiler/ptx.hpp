#pragma once

#include "life/compiler/netlist.hpp"

#include <span>
#include <string>

// This is the CUDA back end. A GPU computes any function of three words in one instruction, lop3,
// so a netlist of three-input gates is already its assembly. nvcc compiles the kernels to that
// assembly, PTX, with a gap wherever a word's next generation is computed. The gaps are filled
// when a rule is known, and the driver makes machine code of the result.

namespace damier::life::circuit {

/// A gap is a line that starts with this. The line goes on with the registers of the result, of a
/// word that is all ones in odd generations, and of the input wires.
#define DAMIER_PTX_GAP "// gap"

/// Returns the kernel of that name from `module` as a module of its own, with its gaps filled.
/// `phases` has one netlist, or one each for even and odd generations.
std::string ptx_kernel(std::string_view module, std::string_view name,
                       std::span<const Netlist> phases);

} // namespace damier::life::circuit
