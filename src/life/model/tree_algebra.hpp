#pragma once

#include "life/model/cell_tree.hpp"

// Shared nodes stay shared, so each takes time in proportion to the trees' nodes.

namespace damier::life {

/// Turned or flipped about the corner between the cells (-1, -1) and (0, 0). The orientation is as
/// in rules/symmetry.hpp.
CellTree oriented(const CellTree& tree, unsigned orientation);

/// What becomes of a place, by whether each of two trees has a cell there.
enum class Overlay {
    either,     ///< The upper cell, or else the lower one.
    only_one,   ///< The same, but nothing where both have one.
    both,       ///< The lower cell, where there is an upper one.
    only_lower, ///< The lower cell, where there is none.
};

CellTree overlaid(const CellTree& lower, const CellTree& upper, Overlay overlay);

/// The cells that lie outside `area`.
CellTree outside(const CellTree& tree, Rect area);

} // namespace damier::life
