#pragma once

#include "life/compiler/compiled_laws.hpp"
#include "life/engines/hash/leaf_form.hpp"

namespace damier::life::hash {

/// A leaf of bits is stored plane by plane, and each plane row by row.
inline constexpr std::size_t leaf_side = 8 * sizeof(LeafRow);

/// A kernel is a LeafStepper that also takes the laws.
using Kernel = void (*)(const CompiledLaws& laws, std::size_t parity, int generations,
                        const std::array<const LeafRow*, 4>& block, LeafRow* middle);

/// The kernel for the best SIMD instructions that this machine has.
Kernel best_kernel();

/// These work on leaves of one plane, for streams.hpp.
struct StreamKernel {
    /// The result has bit i set if the block travels along headings[i].
    unsigned (*ways_of)(const CompiledLaws& laws, const std::array<const LeafRow*, 4>& block);
    /// Steps as a Kernel does, but writes two leaves, one for each layer.
    void (*advance)(const CompiledLaws& laws, int generations,
                    const std::array<const LeafRow*, 4>& block, LeafRow* layers);
};
StreamKernel best_stream_kernel();

/// The part of the kernel that steps 64x64 windows, as in compiler/window-inl.hpp. The census
/// shares it, which spares the build another copy of the portable circuits.
using WindowStepper = void (*)(const CompiledLaws& laws, std::size_t parity, int generations,
                               std::uint64_t* words, std::size_t count);
WindowStepper best_window_stepper();

} // namespace damier::life::hash
