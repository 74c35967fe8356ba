#pragma once

#include "life/compiler/compiled_laws.hpp"
#include "life/engines/hash/leaf_form.hpp"

namespace damier::life::hash {

/// A leaf of bits is one row after another, and one plane after another.
inline constexpr std::size_t leaf_side = 8 * sizeof(LeafRow);

/// A LeafStepper, given its laws.
using Kernel = void (*)(const CompiledLaws& laws, std::size_t parity, int generations,
                        const std::array<const LeafRow*, 4>& block, LeafRow* middle);

/// The kernel for the best SIMD instructions that this machine has.
Kernel best_kernel();

/// Its stepping alone, of 64x64 windows as in circuit/window-inl.hpp. Sharing it spares the build
/// another copy of the portable circuits.
using WindowStepper = void (*)(const CompiledLaws& laws, std::size_t parity, int generations,
                               std::uint64_t* words, std::size_t count);
WindowStepper best_window_stepper();

} // namespace damier::life::hash
