// Patterns that grow out of another: its halo, and its likeness in metacells.

#include <damier/building.hpp>

#include "core/translate.hpp"
#include "life/building/checks.hpp"
#include "life/building/shaping.hpp"
#include "life/building/stamping.hpp"
#include "life/model/tree_algebra.hpp"
#include "life/model/tree_queries.hpp"
#include "life/objects/marks.hpp"

#include <damier/error.hpp>

namespace damier {
namespace life {
namespace {

/// Live cells wherever a metacell is to go.
SharedTree metafied_area(const Pattern& pattern, std::int64_t margin) {
    const Topology& topology = pattern.world.topology;
    std::optional<Rect> area = topology.area();
    if (topology == Topology()) {
        const auto box = pattern.bounds();
        if (!box) return SharedTree();
        area = to_rect({box->x - margin, box->y - margin, box->width + (2 * margin),
                        box->height + (2 * margin)});
    } else if (!has_plain_edges(topology)) {
        throw Error(Error::Kind::unsupported,
                    tr("only the plane, a dead border and a plain torus can be metafied, not {}",
                       topology.to_string()));
    }
    if (!area) throw Error(Error::Kind::unsupported, tr("the pattern is too large to metafy"));
    return filled(*area);
}

} // namespace
} // namespace life

Pattern halo(const Pattern& pattern, std::int64_t distance, const Monitor& monitor) {
    using namespace life;
    check_reach(translatable("the distance"), distance, 0);
    const SharedTree cells = populated_places(pattern);
    return with_cells(pattern,
                      overlaid(dilated(cells, distance, monitor), cells, Overlay::only_lower));
}

Pattern metafied(const Pattern& pattern, const Pattern& off, const Pattern& on,
                 std::int64_t spacing, const MetafyOptions& options) {
    using namespace life;
    check_reach(translatable("the spacing"), spacing, 1);
    check_reach(translatable("the margin"), options.margin, 0);
    check_states(off, on);
    const Pattern plain = without_marks(pattern, 0);
    if (const CellKinds kinds = cell_kinds(*Access::tree(plain));
        kinds.highest_state > 1 || kinds.non_viable)
        throw Error(Error::Kind::unsupported, tr("only dead and live cells can be metafied"));

    const SharedTree area = metafied_area(plain, options.margin);
    const SharedTree live = overlaid(area, Access::shared(plain), Overlay::both);
    const SharedTree dead = overlaid(area, live, Overlay::only_lower);
    SharedTree cells =
        overlaid(stamped(dead, Access::shared(off), spacing, options.monitor),
                 stamped(live, Access::shared(on), spacing, options.monitor), Overlay::either);
    Pattern result;
    result.world = {on.world.rule, {}, on.world.ageing};
    result.generation = on.generation;
    if (const Topology& small = plain.world.topology; small.kind() == Topology::Kind::torus) {
        const auto side = [&](std::int64_t metacells) {
            return (BigInt(metacells) * spacing).to_int64().value_or(coordinate_limit);
        };
        result.world.topology = Topology::torus(side(small.width()), side(small.height()));
        cells = wrapped(cells, result.world.topology.area());
    }
    return with_cells(result, std::move(cells));
}

} // namespace damier
