#pragma once

#include "life/model/planes.hpp"

#include <damier/world.hpp>

// Across a joined edge, a cell sees a part of its own world, moved and perhaps turned or mirrored.
// Every joined world can be unfolded in this way to tile the plane: even the corners of a sphere
// and a cross-surface, where a cell is its own neighbour, are centres of a turn. So an engine can
// copy a margin of such ghosts around the world, and step it as if there were no edges.

namespace damier::life {

/// A rectangle outside a world, and the one inside that is seen there.
struct Ghost {
    Rect area;
    Rect source;
    unsigned orientation = 0; ///< The turn or flip from `area` to `source`, as in oriented().

    /// The part of this ghost that lies within `clip`. Its area is empty if there is none.
    [[nodiscard]] Ghost within(Rect clip) const;
    /// This ghost with its area and its source exchanged.
    [[nodiscard]] Ghost reversed() const;
};

/// The ghosts that fill `margin` cells around a world. There are none beyond a dead border. The
/// margin must be no deeper than a side is long.
std::vector<Ghost> ghosts_around(const Topology& topology, std::int64_t margin);

/// How many generations a margin of ghosts can be stepped for, up to `most`. It is 1 where a ghost
/// is turned or mirrored and the rule is not the same that way.
std::int64_t deepest_margin(const World& world, std::int64_t most);

/// Overwrites the ghost's area, which lies within `to`, from its source, which lies within `from`.
void paste_ghost(PlanesSpan to, PlanesView from, const Ghost& ghost);

} // namespace damier::life
