#include <damier/objects.hpp>

#include "core/translate.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"
#include "life/objects/clusters.hpp"
#include "life/objects/separation.hpp"

#include <damier/error.hpp>

namespace damier {

std::vector<Object> separate(const Pattern& pattern, std::int64_t horizon) {
    using namespace life;
    if (horizon < 0) throw Error(tr("Life cannot run backwards"));
    if (!has_objects(pattern.world) || cell_kinds(*Access::tree(pattern)).non_viable) {
        throw Error(Error::Kind::unsupported,
                    tr("objects are separated only on the plane, among plain cells under a "
                       "two-state 3x3 rule without B0"));
    }
    const auto cells = list_cells(pattern);
    if (!cells) throw Error(Error::Kind::unsupported, tr("the pattern is too large to separate"));

    Catalogue catalogue(pattern.world.rule);
    std::vector<Object> objects;
    const auto add = [&](const CellList& part) -> Object& {
        Object& object = objects.emplace_back(Object{pattern_of(part, pattern.world.rule)});
        object.pattern.generation = pattern.generation;
        return object;
    };
    const auto add_separated = [&](const CellList& part, std::int64_t watched) {
        const auto separation = separate_cells(part, watched, Meetings::ignored, catalogue);
        if (!separation) return false;
        for (const PlacedOrbit& placed : separation->objects) {
            Object& object = add(placed.cells_at(0));
            object.apgcode = placed.orbit->apgcode;
            object.period = placed.orbit->period();
            object.dx = placed.orbit->shift.x;
            object.dy = placed.orbit->shift.y;
        }
        return true;
    };
    if (add_separated(*cells, horizon)) return objects;
    const std::vector<CellList> clusters = clusters_after(*cells, 0, catalogue).value();
    for (const CellList& cluster : clusters) {
        if (!add_separated(cluster, 0)) add(cluster);
    }
    return objects;
}

} // namespace damier
