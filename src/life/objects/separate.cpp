#include <damier/objects.hpp>

#include "core/platform/machine.hpp"
#include "core/translate.hpp"
#include "life/model/monitor.hpp"
#include "life/objects/clusters.hpp"
#include "life/objects/marks.hpp"
#include "life/objects/separation.hpp"

#include <damier/error.hpp>

namespace damier {

std::vector<Object> separate(const Pattern& pattern, std::int64_t horizon, const Monitor& monitor) {
    using namespace life;
    if (horizon < 0) throw Error(tr("Life cannot run backwards"));
    if (pattern.world.topology != Topology())
        throw Error(Error::Kind::unsupported, tr("objects are separated only on the plane"));
    const Pattern plain = without_marks(pattern, memory_limit(0));
    if (!has_objects(plain.world)) {
        throw Error(Error::Kind::unsupported,
                    tr("objects are not separated among both walls and non-viable cells"));
    }
    const auto cells = list_cells(plain);
    if (!cells) throw Error(Error::Kind::unsupported, tr("the pattern is too large to separate"));

    Catalogue catalogue{LocalLaw(plain), [&](std::size_t) { check_monitor(monitor); }};
    std::vector<Object> objects;
    const auto add = [&](const CellList& part, const Orbit* orbit) {
        check_monitor(monitor);
        if (population_of(part) == 0) return;
        Object& object = objects.emplace_back(Object{pattern_of(part, pattern.world)});
        object.pattern.generation = pattern.generation;
        if (orbit != nullptr)
            object = {object.pattern, orbit->apgcode, orbit->period(), orbit->shift.x,
                      orbit->shift.y};
    };
    const auto add_separated = [&](const CellList& part, std::int64_t watched) {
        const auto separation = separate_cells(part, 0, watched, Meetings::ignored, catalogue);
        if (!separation) return false;
        for (const PlacedOrbit& placed : separation->objects) add(placed.cells_at(0), placed.orbit);
        return true;
    };
    if (add_separated(*cells, horizon)) return objects;
    const std::vector<CellList> clusters = clusters_after(*cells, 0, 0, catalogue).value();
    for (const CellList& cluster : clusters) {
        if (!add_separated(cluster, 0)) add(cluster, nullptr);
    }
    return objects;
}

} // namespace damier
