#include "life/engines/hash/kernel.hpp"

#include "life/compiler/simd.hpp"
#include "life/engines/hash/streams.hpp"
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

using Plane = Square::Plane;
using Vector = Square::Vector;
constexpr Square::Tag d;
constexpr auto vectors = static_cast<std::int64_t>(Square::vectors);

/// Vector `i` of the plane with its cells moved down by `Rows`. Rows come round from the other
/// edge.
template <std::int64_t Rows> Vector moved_down(const Plane& plane, std::int64_t i) {
    if (i - Rows < 0) return Square::rotate<-1>(plane[to_size(i - Rows + vectors)]);
    return i - Rows < vectors ? plane[to_size(i - Rows)]
                              : Square::rotate<1>(plane[to_size(i - Rows - vectors)]);
}

/// The cells in which `after` differs from `before` moved along that heading.
template <std::size_t Heading> Plane strays(const Plane& before, const Plane& after) {
    constexpr Point step = headings[Heading];
    Plane plane;
    for (std::int64_t i = 0; i < vectors; ++i) {
        const Vector rows = moved_down<step.y>(before, i);
        plane[to_size(i)] =
            after[to_size(i)] ^ (step.x < 0 ? hn::ShiftRight < step.x<0 ? -step.x : 0>(rows)
                                            : hn::ShiftLeft < step.x<0 ? 0 : step.x>(rows));
    }
    return plane;
}

/// Each cell spreads over the square that reaches `Reach` cells from it, if it covered one that
/// reaches at least half as far.
template <int Reach> Plane spread(const Plane& cells) {
    Plane plane;
    for (std::int64_t i = 0; i < vectors; ++i) {
        const Vector rows =
            cells[to_size(i)] | moved_down<Reach>(cells, i) | moved_down<-Reach>(cells, i);
        plane[to_size(i)] = rows | hn::ShiftLeft<Reach>(rows) | hn::ShiftRight<Reach>(rows);
    }
    return plane;
}

/// Whether any cell is at least `Rim` cells from the edges.
template <std::size_t Rim> bool has_cell_within(const Plane& plane) {
    static constexpr auto inner = [] {
        std::array<Row, Square::side> rows{};
        for (std::size_t y = Rim; y < Square::side - Rim; ++y)
            rows[place_of(y)] = low_bits(Square::side - (2 * Rim)) << Rim;
        return rows;
    }();
    Vector any = hn::Zero(d);
    for (std::size_t i = 0; i < Square::vectors; ++i)
        any = any | (plane[i] & hn::LoadU(d, &inner[i * Square::lanes]));
    return !hn::AllTrue(d, hn::Eq(any, hn::Zero(d)));
}

HWY_FLATTEN unsigned ways_of(const CompiledLaws& laws, const std::array<const LeafRow*, 4>& block) {
    HWY_ALIGN std::array<Row, Square::side> words;
    join_leaves(block, 0, words.data());
    const Plane before = Square::load(words.data());
    Square::advance(laws, 0, 4, words.data(), 1);
    const Plane after = Square::load(words.data());
    return [&]<std::size_t... Heading>(std::index_sequence<Heading...>) {
        return ((has_cell_within<4>(strays<Heading>(before, after)) ? 0 : 1U << Heading) | ...);
    }(std::make_index_sequence<headings.size()>());
}

// A cell goes to the second layer if all around it moved along one of that layer's headings. The
// four generations that show this end early enough to be known three cells beyond the middle.
HWY_FLATTEN void advance_layers(const CompiledLaws& laws, int generations,
                                const std::array<const LeafRow*, 4>& block, LeafRow* layers) {
    HWY_ALIGN std::array<Row, Square::side> words;
    join_leaves(block, 0, words.data());
    const int first = std::min(generations, 8);
    Square::advance(laws, 0, first, words.data(), 1);
    const Plane before = Square::load(words.data());
    Square::advance(laws, 0, 4, words.data(), 1);
    const Plane after = Square::load(words.data());
    if (generations > first) Square::advance(laws, 0, generations - first - 4, words.data(), 1);
    const Plane cells = generations > first ? Square::load(words.data()) : before;

    Plane kept = cells;
    const auto keep_near = [&](const Plane& stray_cells) {
        const Plane near = spread<2>(spread<1>(stray_cells));
        for (std::size_t i = 0; i < Square::vectors; ++i) kept[i] = kept[i] & near[i];
    };
    [&]<std::size_t... Axis>(std::index_sequence<Axis...>) {
        (keep_near(strays<axes + Axis>(before, after)), ...);
    }(std::make_index_sequence<axes>());
    Square::store(kept, words.data());
    cut_middle(words.data(), layers);
    for (std::size_t i = 0; i < Square::vectors; ++i) kept[i] = kept[i] ^ cells[i];
    Square::store(kept, words.data());
    cut_middle(words.data(), layers + leaf_side);
}

StreamKernel stream_kernel() { return {ways_of, advance_layers}; }

Kernel kernel() { return advance_block; }

WindowStepper window_stepper() { return Square::advance; }

} // namespace
} // namespace damier::life::hash::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace damier::life::hash {

Kernel best_kernel() { return DAMIER_FOR_CHOSEN_TARGET(kernel)(); }

StreamKernel best_stream_kernel() { return DAMIER_FOR_CHOSEN_TARGET(stream_kernel)(); }

WindowStepper best_window_stepper() { return DAMIER_FOR_CHOSEN_TARGET(window_stepper)(); }

} // namespace damier::life::hash
#endif
