#include "life/engines/hash/kernel.hpp"

#include "life/compiler/simd.hpp"
#include "life/model/cell_code.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "life/engines/hash/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace damier::life::hash::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

#include "life/compiler/circuit-inl.hpp"
#include "life/compiler/machine_code-inl.hpp"
#include "life/compiler/states-inl.hpp"

#include "life/compiler/window-inl.hpp"

using Row = hwy::MakeWide<LeafRow>;
using Square = Window<Row>;

constexpr std::size_t place_of(std::size_t row) {
    return (row % Square::vectors * Square::lanes) + (row / Square::vectors);
}

// Inlined, these two would be vectorised across planes, into 60 KB of code for each target.

HWY_NOINLINE void join_leaves(const std::array<const LeafRow*, 4>& block, std::size_t plane,
                              Row* HWY_RESTRICT window) {
#pragma GCC unroll 64
    for (std::size_t y = 0; y < Square::side; ++y) {
        const std::size_t west = y / leaf_side * 2;
        const std::size_t at = (plane * leaf_side) + (y % leaf_side);
        window[place_of(y)] = block[west][at] | (Row{block[west + 1][at]} << leaf_side);
    }
}

HWY_NOINLINE void cut_middle(const Row* window, LeafRow* HWY_RESTRICT middle) {
#pragma GCC unroll 32
    for (std::size_t y = 0; y < leaf_side; ++y)
        middle[y] = static_cast<LeafRow>(window[place_of(y + (leaf_side / 2))] >> (leaf_side / 2));
}

void advance_block(const CompiledLaws& laws, std::size_t parity, int generations,
                   const std::array<const LeafRow*, 4>& block, LeafRow* middle) {
    const auto depth = static_cast<std::size_t>(laws.depth);
    HWY_ALIGN std::array<Row, Square::side * max_depth> words;
    for (std::size_t plane = 0; plane < depth; ++plane)
        join_leaves(block, plane, &words[plane * Square::side]);
    Square::advance(laws, parity, generations, words.data(), 1);
    for (std::size_t plane = 0; plane < depth; ++plane)
        cut_middle(&words[plane * Square::side], middle + (plane * leaf_side));
}

Kernel kernel() { return advance_block; }

WindowStepper window_stepper() { return Square::advance; }

} // namespace
} // namespace damier::life::hash::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace damier::life::hash {

Kernel best_kernel() { return DAMIER_FOR_CHOSEN_TARGET(kernel)(); }

WindowStepper best_window_stepper() { return DAMIER_FOR_CHOSEN_TARGET(window_stepper)(); }

} // namespace damier::life::hash
#endif
