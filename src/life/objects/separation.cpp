#include "life/objects/separation.hpp"

#include "life/objects/clusters.hpp"
#include "life/objects/partition.hpp"

#include <map>

namespace damier::life {
namespace {

using Orbits = std::vector<PlacedOrbit>;

CellList cells_of(const Orbits& orbits, std::int64_t time) {
    std::vector<Point> cells;
    for (const PlacedOrbit& placed : orbits)
        std::ranges::copy(placed.cells_at(time), std::back_inserter(cells));
    return listed(std::move(cells));
}

struct Traveller {
    Course course;
    std::size_t index;
};

/// Those that have one velocity, from the top down.
using Convoy = std::vector<Traveller>;

std::vector<Convoy> convoys_of(const Orbits& orbits, std::int64_t time) {
    std::map<std::pair<double, double>, Convoy> by_velocity;
    for (std::size_t i = 0; i < orbits.size(); ++i) {
        const Course course = orbits[i].course_at(time);
        by_velocity[{course.x.speed, course.y.speed}].push_back({course, i});
    }
    std::vector<Convoy> convoys;
    for (auto& [velocity, convoy] : by_velocity) {
        std::ranges::sort(convoy, {}, [](const Traveller& one) { return one.course.y.first; });
        convoys.push_back(std::move(convoy));
    }
    return convoys;
}

/// Orbits that stay close may touch in phases that have not been seen together, so they are run as
/// one.
std::optional<Orbits> with_neighbours_merged(const Orbits& orbits, std::int64_t time,
                                             Catalogue& catalogue) {
    Partition close(orbits.size());
    for (const Convoy& convoy : convoys_of(orbits, time)) {
        for (auto a = convoy.begin(); a != convoy.end(); ++a) {
            for (auto b = a + 1; b != convoy.end() && b->course.y.first < a->course.y.last + 3;
                 ++b) {
                if (meeting_of(a->course, b->course)) close.join(a->index, b->index);
            }
        }
    }
    std::map<std::size_t, Orbits> groups;
    for (std::size_t i = 0; i < orbits.size(); ++i) groups[close.find(i)].push_back(orbits[i]);
    Orbits merged;
    for (const auto& [first, group] : groups) {
        std::int64_t period = 1;
        for (const PlacedOrbit& member : group)
            period =
                std::min<std::int64_t>(std::lcm(period, member.orbit->period()), most_cell_steps);
        const auto whole =
            group.size() == 1 ? group.front() : catalogue.find(cells_of(group, time), time, period);
        if (!whole) return std::nullopt;
        merged.push_back(*whole);
    }
    return merged;
}

std::optional<Meeting> first_meeting(const Orbits& orbits) {
    const std::vector<Convoy> convoys = convoys_of(orbits, 0);
    std::optional<Meeting> first;
    for (auto ours = convoys.begin(); ours != convoys.end(); ++ours) {
        for (const Traveller& a : *ours) {
            for (auto theirs = ours + 1; theirs != convoys.end(); ++theirs) {
                for (const Traveller& b : *theirs) {
                    const auto meeting = meeting_of(a.course, b.course);
                    if (meeting && (!first || meeting->first < first->first)) first = meeting;
                }
            }
        }
    }
    return first;
}

std::optional<Separation> separate_clusters(const CellList& cells, std::vector<CellList> clusters,
                                            std::int64_t watched, Catalogue& catalogue) {
    Orbits orbits;
    for (CellList& cluster : clusters) {
        const auto placed =
            catalogue.find(std::move(cluster), watched, longest_period_after(watched));
        if (!placed) return std::nullopt;
        orbits.push_back(*placed);
    }
    const auto merged = with_neighbours_merged(orbits, watched, catalogue);
    // Otherwise the cells only turned into these objects while they were watched.
    if (!merged || cells_of(*merged, 0) != cells) return std::nullopt;
    Separation separation{{}, first_meeting(*merged)};
    for (const auto& [orbit, corner, generation] : *merged) {
        for (const PlacedOrbit& object : orbit->objects) {
            separation.objects.push_back({object.orbit,
                                          {corner.x + object.corner.x, corner.y + object.corner.y},
                                          generation});
        }
    }
    return separation;
}

} // namespace

CellList Separation::cells_at(std::int64_t time) const { return cells_of(objects, time); }

ObjectCounts Separation::counts() const {
    ObjectCounts counts;
    for (const PlacedOrbit& object : objects) ++counts[object.orbit->apgcode];
    return counts;
}

std::optional<Separation> separate_cells(const CellList& cells, std::int64_t horizon,
                                         Meetings meetings, Catalogue& catalogue) {
    std::optional<Separation> found;
    for (std::int64_t watched = 0;;
         watched = std::min(horizon, std::max<std::int64_t>(4, 4 * watched))) {
        auto clusters = clusters_after(cells, watched, catalogue);
        if (!clusters) return found;
        if (auto better = separate_clusters(cells, std::move(*clusters), watched, catalogue))
            found = std::move(better);
        const bool meets_soon = found && found->meeting && meetings == Meetings::followed &&
                                found->meeting->first <= static_cast<double>(horizon);
        if ((found && !meets_soon) || watched >= horizon) return found;
    }
}

} // namespace damier::life
