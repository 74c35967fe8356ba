#pragma once

#include "life/compiler/compiled_laws.hpp"

#include <span>

// The plane is cut into tiles of 28x28 cells. A visit gathers a 32x32 window, steps it once or
// twice, and keeps the middle. Margins on all sides would take eight neighbours; instead the
// tiling moves. In phase 0 a tile borrows four columns and rows from the east and south, so what
// it keeps lies two cells down and right. In phase 1 it borrows from the west and north, and moves
// back. Each phase writes the other's buffer, which still holds the cells of two visits ago: where
// they are unchanged, so is everything computed from them, and those tiles are not visited.

namespace damier::life::sparse {

using TileId = std::uint32_t;

inline constexpr std::size_t window_side = 32;
inline constexpr std::size_t tile_side = 28;
inline constexpr std::size_t overlap = window_side - tile_side;
/// From the edge of a window to the cells that a visit keeps.
inline constexpr std::int64_t window_margin = overlap / 2;

/// The tiles that one borrows from in one phase, which borrow from it in the other.
/// Tile 0 is blank, and stands for every tile that does not exist.
struct Neighbours {
    TileId beside;
    TileId across;
    TileId diagonal;
};

// Which tiles can see a change that a visit made.
inline constexpr unsigned seen_by_self = 1;
inline constexpr unsigned seen_beside = 2;
inline constexpr unsigned seen_across = 4;
inline constexpr unsigned seen_diagonally = 8;

/// The changes that would be seen by a tile that does not exist.
constexpr unsigned missing(Neighbours viewers) {
    return (unsigned{viewers.beside == 0} * seen_beside) |
           (unsigned{viewers.across == 0} * seen_across) |
           (unsigned{viewers.diagonal == 0} * seen_diagonally);
}

/// `change_of` has the last visit's change for every tile.
constexpr bool sees_change(const std::uint8_t* change_of, TileId tile, Neighbours lenders) {
    return ((change_of[tile] & seen_by_self) | (change_of[lenders.beside] & seen_beside) |
            (change_of[lenders.across] & seen_across) |
            (change_of[lenders.diagonal] & seen_diagonally)) != 0;
}

/// A buffer is one 32-word block for each plane, with rows in the order of Window. In phase 0 the
/// cells are in the first 28 rows and columns, and in phase 1 in the last.
struct Visit {
    const CompiledLaws& laws;
    std::size_t phase;
    std::size_t parity;
    int generations;
    const std::uint32_t* from; ///< The buffers of this phase, indexed by tile.
    std::uint32_t* to;         ///< The buffers of the other phase.
    const Neighbours* neighbours;
};

struct Kernel {
    std::size_t lanes;
    /// Visits `tiles`, and reports for each who can see a change.
    void (*visit)(const Visit& visit, std::span<const TileId> tiles, std::uint8_t* changes);
    /// Steps whole windows that lie one after another, each with its planes one after another.
    void (*step_windows)(const CompiledLaws& laws, std::size_t parity, int generations,
                         std::uint32_t* words, std::size_t count);
    /// How many cells of a tile's buffer are in a non-zero state.
    unsigned (*population)(const std::uint32_t* buffer, int depth);
};

/// The kernel for the best SIMD instructions that this machine has.
Kernel best_kernel();

} // namespace damier::life::sparse
