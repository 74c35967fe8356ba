#pragma once

#include "life/model/shared_tree.hpp"

// These functions keep shared nodes shared, so their time is in proportion to the trees' nodes. For
// a SharedTree, only the nodes where both trees have cells count.

namespace damier::life {

/// The tree turned or flipped about the corner between the cells (-1, -1) and (0, 0). The
/// orientation is as in rules/symmetry.hpp.
CellTree oriented(const CellTree& tree, unsigned orientation);

/// What becomes of a place, by whether each of two trees has a cell there.
enum class Overlay {
    either,     ///< The upper cell, or else the lower one.
    only_one,   ///< Like `either`, but nothing where both have a cell.
    both,       ///< The lower cell, where there is an upper one.
    only_lower, ///< The lower cell, where there is no upper one.
};

template <class Tree> Tree overlaid(const Tree& lower, const Tree& upper, Overlay overlay);

/// The cells that lie outside `area`.
CellTree outside(const CellTree& tree, Rect area);

} // namespace damier::life
