#pragma once

#include "life/rules/body.hpp"

// Larger than Life by a summed-area table, which holds at each place the total of all the cells
// above it and to its left. A rectangle's total is then four of those, added and subtracted. Any
// other neighbourhood is rectangles too, so it takes one term for each corner of its outline. For
// a solid shape, the work grows with the range at most. A chessboard or uneven weights have a
// corner at most cells, so theirs grows with the area.

namespace damier::life::bytes {

struct CountingPlan {
    explicit CountingPlan(const Rule& rule);

    /// A corner of the outline, placed from the top left of a cell's neighbourhood.
    struct Corner {
        std::size_t x;
        std::size_t y;
        int factor;
    };
    /// The corners, padded to a multiple of four. If the rule alternates, they follow upside down.
    std::vector<std::vector<Corner>> outlines;

    /// With B0, cells are stored as differences from a background that may be alive.
    struct Phase {
        bool is_inverted;
        bool inverts_result;
    };
    std::array<Phase, 2> phases{};

    /// Pairs of a span of counts for birth and one for survival. There is at least one pair, and
    /// every count in them can occur.
    std::vector<std::array<std::optional<Counting::Span>, 2>> spans{1};
    /// Whether 16 bits tell all those counts apart. The table's totals may wrap around.
    bool fits_16_bits;
    /// Whether it counts the live cells of a whole square, and whether there are under 256 of them.
    bool is_square;
    bool is_small_square;
};

} // namespace damier::life::bytes
