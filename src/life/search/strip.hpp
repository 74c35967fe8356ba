#pragma once

#include "life/rules/neighbourhood.hpp"

namespace damier::life::searching {

/// What lies to the left of a strip's first column.
enum class LeftEdge {
    dead,
    odd,    ///< The strip's mirror image, which shares the first column.
    even,   ///< The mirror image.
    gutter, ///< A dead column, and then the mirror image.
};

/// The law of a strip of columns, outside which no cell may be born.
struct StripLaw {
    /// A set of rows takes 2^width bits, and the tables hold thousands of sets.
    static constexpr int widest = 12;

    RuleTable table;
    int width;
    LeftEdge edge;

    /// The cell to the left of the first column.
    [[nodiscard]] unsigned left_of(unsigned row) const {
        return edge == LeftEdge::even ? row & 1 : edge == LeftEdge::odd ? (row >> 1) & 1 : 0;
    }

    /// The cells of `row` around `column`, the leftmost in the highest of three bits.
    [[nodiscard]] unsigned around(unsigned row, int column) const {
        if (column < 0) return (row & 1) * (edge == LeftEdge::gutter ? 0b101 : 0b001);
        const unsigned cells = ((row << 1) | left_of(row)) >> column;
        return ((cells & 1) << 2) | (cells & 2) | ((cells >> 2) & 1);
    }

    /// The columns from this one to `width` have a say. Those outside the strip must stay dead.
    [[nodiscard]] int first_column() const {
        return edge == LeftEdge::dead || edge == LeftEdge::gutter ? -1 : 0;
    }

    /// Each argument is a result of around().
    [[nodiscard]] bool lives(unsigned above, unsigned middle, unsigned below) const {
        return table[(above << 6) | (middle << 3) | below];
    }
};

} // namespace damier::life::searching
