#include "life/building/shaping.hpp"

#include "core/translate.hpp"
#include "life/model/monitor.hpp"
#include "life/model/tree_algebra.hpp"
#include "life/model/tree_queries.hpp"
#include "life/model/tree_transforms.hpp"
#include "life/rules/symmetry.hpp"

#include <damier/error.hpp>

namespace damier::life {

bool holds(const Topology& topology, const CellTree& cells) {
    if (topology == Topology()) return true;
    const auto box = bounds(cells, Cells::stored);
    const Bounds world = *to_bounds(topology.area());
    return !box || enclosing(world, *box) == world;
}

Pattern with_cells(Pattern pattern, CellTree cells) {
    if (!holds(pattern.world.topology, cells)) pattern.world.topology = {};
    Access::set_tree(pattern, std::move(cells));
    return pattern;
}

Pattern with_cells(Pattern pattern, SharedTree cells) {
    Topology& topology = pattern.world.topology;
    if (topology != Topology() && within(cells, topology.area()) != cells) topology = {};
    Access::set_tree(pattern, std::move(cells));
    return pattern;
}

// A tree turns about a corner of the cell (0, 0), so each flip leaves it one cell short.
Pattern reoriented(const Pattern& pattern, unsigned orientation) {
    if (orientation == 0) return pattern;
    CellTree cells = oriented(*Access::tree(pattern), orientation);
    const int dx = (orientation & flips_columns) != 0 ? 1 : 0;
    const int dy = (orientation & flips_rows) != 0 ? 1 : 0;
    return with_cells(pattern, dx + dy > 0 ? translated(cells, dx, dy) : std::move(cells));
}

SharedTree states_alone(const Pattern& pattern) {
    if (Access::shared(pattern).depth() == 1) return Access::shared(pattern);
    return SharedTree(*Access::tree(pattern), [](PlanesSpan leaf) {
        clear_ages(leaf);
        std::fill_n(leaf.row(blocked_plane, 0), leaf.plane_size(), 0);
    });
}

SharedTree populated_places(const Pattern& pattern) {
    if (Access::shared(pattern).depth() == 1) return Access::shared(pattern);
    return SharedTree(*Access::tree(pattern), [](PlanesSpan leaf) {
        for (std::size_t y = 0; y < leaf.plane_size(); ++y)
            leaf.words[y] = mask_at(leaf, y, Cells::populated);
        std::fill(leaf.words + leaf.plane_size(), leaf.words + leaf.size(), 0);
    });
}

SharedTree dilated(SharedTree cells, std::int64_t distance, const Monitor& monitor) {
    for (const Point axis : {Point{1, 0}, Point{0, 1}}) {
        // Each copy doubles the width that is covered, until the last one tops it up.
        for (std::int64_t covered = 1; covered <= 2 * distance;) {
            check_monitor(monitor);
            const std::int64_t step = std::min(covered, (2 * distance) + 1 - covered);
            cells =
                overlaid(cells, translated(cells, axis.x * step, axis.y * step), Overlay::either);
            covered += step;
        }
    }
    return translated(cells, -distance, -distance);
}

std::optional<Rect> plain_torus_of(const Pattern& pattern) {
    const Topology& topology = pattern.world.topology;
    if (topology.kind() != Topology::Kind::torus || !has_plain_edges(topology)) return std::nullopt;
    return topology.area();
}

SharedTree filled(Rect area) {
    return within(SharedTree::full(std::bit_width(to_unsigned(coordinate_limit))), area);
}

SharedTree wrapped(const SharedTree& cells, Rect torus) {
    if (const Bounds near = *to_bounds(
            {torus.x - torus.width, torus.y - torus.height, 3 * torus.width, 3 * torus.height});
        enclosing(near, cells.bounds().value_or(near)) != near)
        throw Error(tr("the new cells lie too far outside the torus to be wrapped around it"));
    SharedTree inside;
    for (const std::int64_t dy : {-torus.height, std::int64_t{0}, torus.height}) {
        for (const std::int64_t dx : {-torus.width, std::int64_t{0}, torus.width}) {
            const SharedTree part =
                within(cells, {torus.x + dx, torus.y + dy, torus.width, torus.height});
            inside = overlaid(inside, translated(part, -dx, -dy), Overlay::either);
        }
    }
    return inside;
}

} // namespace damier::life
