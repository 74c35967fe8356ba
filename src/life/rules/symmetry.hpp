#pragma once

#include "life/rules/neighbourhood.hpp"

#include <damier/geometry.hpp>

namespace damier::life {

/// The ways to turn and flip a square are numbered by their bits:
///
///   bit 2   first, rows and columns trade places
///   bit 0   then left and right
///   bit 1   and top and bottom
inline constexpr unsigned orientations = 8;

/// Where a cell of a `width` by `height` rectangle goes, with both counted from the top left.
constexpr Point oriented(Point cell, std::int64_t width, std::int64_t height,
                         unsigned orientation) {
    if ((orientation & 4) != 0) return oriented({cell.y, cell.x}, height, width, orientation & 3);
    return {(orientation & 1) != 0 ? width - 1 - cell.x : cell.x,
            (orientation & 2) != 0 ? height - 1 - cell.y : cell.y};
}

/// The orientations in which every pattern behaves as it does upright.
using Symmetries = std::bitset<orientations>;

Symmetries symmetries_of(const RuleTable& table);

} // namespace damier::life
