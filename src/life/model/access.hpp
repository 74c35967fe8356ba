#pragma once

#include "life/model/cell_tree.hpp"
#include "life/model/soup.hpp"

#include <damier/pattern.hpp>

namespace damier::life {

/// What is seen across an edge.
struct Sight {
    Point cell;
    unsigned orientation; ///< In which its surroundings are met, as in oriented().
};

/// The library's own way into the public value types.
struct Access {
    static PlanesView planes(const Grid& grid) { return grid.planes_->view(); }
    static Grid to_grid(Planes planes) { return Grid(std::move(planes)); }

    /// At a point outside a world whose edges are joined, and no further from it than a side is
    /// long.
    static Sight sight(const Topology& topology, Point point);
    /// How far along them the top and bottom edges are shifted, and the sides.
    static Point shifts(const Topology& topology) {
        return {topology.top_and_bottom_.shift, topology.sides_.shift};
    }

    static Topology transposed(Topology topology) {
        std::swap(topology.width_, topology.height_);
        std::swap(topology.top_and_bottom_, topology.sides_);
        return topology;
    }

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
