#pragma once

#include "life/model/access.hpp"

#include <damier/game_options.hpp>

// What the operations on patterns have in common.

namespace damier::life {

/// Whether every cell lies within that world.
bool holds(const Topology& topology, const CellTree& cells);

/// `pattern` with those cells. It moves to the plane if its world does not hold them.
Pattern with_cells(Pattern pattern, CellTree cells);
Pattern with_cells(Pattern pattern, SharedTree cells);

/// `pattern` turned or flipped about the cell (0, 0). The orientation is as in rules/symmetry.hpp.
Pattern reoriented(const Pattern& pattern, unsigned orientation);

/// The cells without their ages, and without the non-viable ones.
SharedTree states_alone(const Pattern& pattern);
/// A live cell wherever the pattern's state is not 0.
SharedTree populated_places(const Pattern& pattern);

/// The cells, and copies of them moved by up to `distance` along each axis.
SharedTree dilated(SharedTree cells, std::int64_t distance, const Monitor& monitor = {});

/// Live cells in the whole of `area`.
SharedTree filled(Rect area);

/// The area of the pattern's world, if that is a finite torus with no shift.
std::optional<Rect> plain_torus_of(const Pattern& pattern);

/// Brings what hangs over the edges of a plain torus in from the other side. Throws Error if a cell
/// is more than a whole side away.
SharedTree wrapped(const SharedTree& cells, Rect torus);

} // namespace damier::life
