#include "life/objects/separation.hpp"

#include "life/objects/clusters.hpp"
#include "life/objects/traffic.hpp"

namespace damier::life {
namespace {

/// Orbits that stay close may touch in phases that have not been seen together, so they are run as
/// one. If they do disturb each other, what comes of it may reach further, and need merging again.
std::optional<Orbits> with_neighbours_merged(Orbits orbits, std::int64_t time,
                                             Catalogue& catalogue) {
    for (bool is_disturbed = true; std::exchange(is_disturbed, false);) {
        Orbits merged;
        for (const Orbits& group : close_groups(orbits, time, catalogue.law())) {
            if (group.size() == 1) {
                merged.push_back(group.front());
                continue;
            }
            const auto longest = static_cast<std::int64_t>(catalogue.most_cell_steps());
            const std::int64_t period = common_period(group, longest).value_or(longest);
            const auto whole = catalogue.find(cells_of(group, time), time, period);
            if (!whole) return std::nullopt;
            for (std::int64_t later = time + 1; later <= time + period && !is_disturbed; ++later)
                is_disturbed = whole->cells_at(later) != cells_of(group, later);
            merged.push_back(*whole);
        }
        orbits = std::move(merged);
    }
    return orbits;
}

/// Appends the objects that `whole` counts as.
void add_objects(const PlacedOrbit& whole, Orbits& objects) {
    for (const auto& [object, corner, generation] : whole.orbit->objects) {
        objects.push_back(
            {object, {whole.corner.x + corner.x, whole.corner.y + corner.y}, whole.generation});
    }
}

std::optional<Separation> separate_clusters(const CellList& cells, std::int64_t time,
                                            std::vector<CellList> clusters, std::int64_t watched,
                                            Catalogue& catalogue) {
    Orbits orbits;
    for (CellList& cluster : clusters) {
        const auto placed =
            catalogue.find(std::move(cluster), time + watched, longest_period_after(watched));
        if (!placed) return std::nullopt;
        orbits.push_back(*placed);
    }
    const auto merged = with_neighbours_merged(std::move(orbits), time + watched, catalogue);
    // If the cells differ, they only turned into these objects while they were watched.
    if (!merged || cells_of(*merged, time) != cells) return std::nullopt;
    Orbits objects;
    for (const PlacedOrbit& whole : *merged) add_objects(whole, objects);
    const auto meeting = first_meeting(objects, time, catalogue.law());
    return Separation{time, std::move(objects), meeting};
}

} // namespace

std::optional<ObjectCounts> counts_of(const Orbits& objects) {
    ObjectCounts counts;
    for (const PlacedOrbit& object : objects) {
        if (!object.orbit->apgcode.empty()) {
            ++counts[object.orbit->apgcode];
        } else if (population_of(object.orbit->phases.front()) > 0) {
            return std::nullopt;
        }
    }
    return counts;
}

std::optional<Separation> separate_cells(const CellList& cells, std::int64_t time,
                                         std::int64_t horizon, Meetings meetings,
                                         Catalogue& catalogue) {
    std::optional<Separation> found;
    for (std::int64_t watched = 0;;
         watched = std::min(horizon, std::max<std::int64_t>(4, 4 * watched))) {
        auto clusters = clusters_after(cells, time, watched, catalogue);
        if (!clusters) return found;
        if (auto better = separate_clusters(cells, time, std::move(*clusters), watched, catalogue))
            found = std::move(better);
        const bool meets_soon = found && found->meeting && meetings == Meetings::followed &&
                                found->meeting->first <= static_cast<double>(horizon);
        if ((found && !meets_soon) || watched >= horizon) return found;
    }
}

std::optional<Orbits> objects_of_cluster(const CellList& cluster, std::int64_t time,
                                         std::int64_t watched, Catalogue& catalogue) {
    if (const auto whole = catalogue.find(cluster, time, longest_period_after(watched))) {
        Orbits objects;
        add_objects(*whole, objects);
        return objects;
    }
    // A ship that brushed past something while it was watched is in the same cluster.
    constexpr std::int64_t short_horizon = 16;
    auto parts = separate_cells(cluster, time, short_horizon, Meetings::ignored, catalogue);
    return parts && !parts->meeting ? std::optional(std::move(parts->objects)) : std::nullopt;
}

} // namespace damier::life
