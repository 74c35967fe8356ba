#pragma once

#include "life/model/shared_tree.hpp"
#include "life/model/soup.hpp"

#include <damier/pattern.hpp>

namespace damier::life {

/// What is seen across an edge.
struct Sight {
    Point cell;
    unsigned orientation; ///< How the cell's surroundings are turned, as in oriented().
};

/// The library's own way into the public value types.
struct Access {
    static PlanesView planes(const Grid& grid) { return grid.planes_->view(); }
    static Grid to_grid(Planes planes) { return Grid(std::move(planes)); }

    /// What is seen at `point`, which is outside a world with joined edges, by at most a side.
    static Sight sight(const Topology& topology, Point point);
    /// The shift along the top and bottom edges as x, and along the sides as y.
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
    /// The same cells in the form for building with. A pattern keeps each form once it is made.
    static const SharedTree& shared(const Pattern& pattern);
    /// Whether the pattern was made in that form, so that shared() costs nothing.
    static bool is_shared(const Pattern& pattern);
    /// Null unless the pattern is random.
    static const Soup* soup(const Pattern& pattern);
    /// `to` must be blank. A random pattern is generated only where `to` covers it.
    static void paste_cells(PlanesSpan to, const Pattern& pattern);
    /// A pattern of the tree's cells, under the default laws.
    static Pattern to_pattern(std::shared_ptr<const CellTree> tree);
    static void set_tree(Pattern& pattern, CellTree tree);
    static void set_tree(Pattern& pattern, SharedTree tree);
    static void set_tree(Pattern& pattern, std::shared_ptr<const CellTree> tree);
};

} // namespace damier::life
