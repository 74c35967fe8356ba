#pragma once

#include "life/engines/circuit/compiled_laws.hpp"

namespace damier::life::hash {

/// A leaf is one row after another, and one plane after another.
using LeafRow = std::uint32_t;
inline constexpr std::size_t leaf_side = 8 * sizeof(LeafRow);
inline constexpr int leaf_level = std::countr_zero(leaf_side);

/// Writes the middle of a 2x2 block of leaves after `generations`, from 0 to half a leaf's side.
using Kernel = void (*)(const CompiledLaws& laws, std::size_t parity, int generations,
                        const std::array<const LeafRow*, 4>& block, LeafRow* middle);

/// The kernel for the best SIMD instructions that this machine has.
Kernel best_kernel();

} // namespace damier::life::hash
