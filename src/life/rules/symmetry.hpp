#pragma once

#include "life/rules/neighbourhood.hpp"

#include <damier/geometry.hpp>

namespace damier::life {

// The ways to turn and flip a square are numbered by these bits. Transposing comes first.
inline constexpr unsigned flips_columns = 1; ///< Left and right trade places.
inline constexpr unsigned flips_rows = 2;    ///< Top and bottom trade places.
inline constexpr unsigned transposes = 4;    ///< Rows and columns trade places.
inline constexpr unsigned orientations = 8;

/// Where a cell of a `width` by `height` rectangle goes, with both counted from the top left.
constexpr Point oriented(Point cell, std::int64_t width, std::int64_t height,
                         unsigned orientation) {
    if ((orientation & transposes) != 0)
        return oriented({cell.y, cell.x}, height, width, orientation - transposes);
    return {(orientation & flips_columns) != 0 ? width - 1 - cell.x : cell.x,
            (orientation & flips_rows) != 0 ? height - 1 - cell.y : cell.y};
}

// Every other orientation undoes itself.
inline constexpr unsigned quarter_turn_right = transposes | flips_columns;
inline constexpr unsigned quarter_turn_left = transposes | flips_rows;

constexpr unsigned inverse(unsigned orientation) {
    if (orientation == quarter_turn_right) return quarter_turn_left;
    return orientation == quarter_turn_left ? quarter_turn_right : orientation;
}

RuleTable oriented(const RuleTable& table, unsigned orientation);

/// The orientations in which every pattern behaves as it does upright.
using Symmetries = std::bitset<orientations>;

Symmetries symmetries_of(const RuleTable& table);

} // namespace damier::life
