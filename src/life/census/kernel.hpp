#pragma once

#include "life/engines/hash/kernel.hpp"

#include <vector>

// A soup is a few small patches of activity among debris, and any fixed tiling cuts each patch into
// several tiles. So a soup lies on one fixed field of bits, and at each step 64x64 windows are put
// wherever the activity is. A step is eight generations, after which a window's middle 48x48 cells
// are right. Activity is followed in blocks of 8x8: a block is stepped if it or a neighbour differs
// from two generations before, so still lifes and blinkers cost nothing.

namespace damier::life::census {

inline constexpr std::size_t block_side = 8;
inline constexpr std::size_t field_blocks = 64;
inline constexpr std::size_t field_side = field_blocks * block_side;
inline constexpr int step_generations = block_side;

/// A word for each row of blocks, and a bit for each block.
using BlockMap = std::array<std::uint64_t, field_blocks>;

/// The field's cells, in strips that are a word wide. Within a strip, rows are dealt out as in a
/// Window's vectors, so that a window can be loaded from any height without shuffling.
struct Strips {
    /// The spare words keep neighbouring strips out of each other's cache sets.
    static constexpr std::size_t stride = field_side + 24;
    /// The last strip stays blank, for windows at the right-hand edge.
    static constexpr std::size_t count = (field_side / 64) + 1;

    alignas(64) std::array<std::uint64_t, count * stride> words{};
};

struct alignas(64) WindowCells {
    std::array<std::uint64_t, 64> rows;
};

/// A window, and what came of stepping it.
struct Visit {
    std::size_t x; ///< The window's corner, in blocks.
    std::size_t y;
    /// These have a byte for each row of the window's blocks. Blocks on its edge are left out.
    std::uint64_t changed = 0;
    std::uint64_t occupied = 0;
};

struct Field {
    Strips cells;
    /// Once the soup is quiet, the cells that live in either phase.
    Strips marks;
    BlockMap occupied{};
    /// The blocks that differ from two generations before.
    BlockMap changed{};
    /// The blocks that the next step computes.
    BlockMap awake{};
    /// A bit for each row of `changed` that may be nonzero.
    std::uint64_t changed_rows = 0;

    std::vector<Visit> visits;
    std::vector<WindowCells> windows;
};

struct Laws {
    CompiledLaws compiled;
    hash::WindowStepper step_portably;
};

struct Kernel {
    /// The number of vectors in a Window.
    std::size_t vectors;
    /// Advances the awake blocks of those rows by a step, and finds which have changed. None may be
    /// on the field's edge. Returns a digest of the changes.
    std::uint64_t (*step)(const Laws& laws, Field& field, std::uint64_t rows);
    /// Fills in the marks of the awake blocks of those rows. None may be on the field's edge.
    void (*mark)(const Laws& laws, Field& field, std::uint64_t rows);
};

/// The kernel for the best SIMD instructions that this machine has.
Kernel best_kernel();

} // namespace damier::life::census
