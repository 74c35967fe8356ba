#pragma once

#include "life/model/cell_tree.hpp"
#include "life/model/soup.hpp"

#include <damier/pattern.hpp>

namespace damier::life {

/// The library's own way into the public value types.
struct Access {
    static PlanesView planes(const Grid& grid) { return grid.planes_->view(); }
    static Grid to_grid(Planes planes) { return Grid(std::move(planes)); }

    /// The cell that is seen at `point`, which is in the world or touches it; nothing if it is
    /// dead.
    static std::optional<Point> resolve(const Topology& topology, Point point);

    /// Makes the cells of a random pattern, within `memory` (0 for the default).
    static std::shared_ptr<const CellTree> tree(const Pattern& pattern, std::uint64_t memory = 0);
    /// Null unless the pattern is random.
    static const Soup* soup(const Pattern& pattern);
    /// Into planes that are blank. It makes no more of a random pattern than they cover.
    static void paste_cells(PlanesSpan to, const Pattern& pattern);
    /// Those cells, under the default laws.
    static Pattern to_pattern(std::shared_ptr<const CellTree> tree);
    static void set_tree(Pattern& pattern, CellTree tree);
    static void set_tree(Pattern& pattern, std::shared_ptr<const CellTree> tree);
};

} // namespace damier::life
