#include "life/objects/catalogue.hpp"

#include "life/objects/apgcode.hpp"
#include "life/objects/splitting.hpp"

namespace damier::life {
namespace {

/// Under Conway's rule, this fills once in about 20,000 soups.
constexpr std::size_t most_catalogue_bytes = std::size_t{4} << 20;

std::size_t bytes_of(const CellList& cells) { return 160 + (cells.size() * sizeof(Point)); }

/// How far `shape` has moved, if that is what `cells` are.
std::optional<Point> displacement(const CellList& shape, const CellList& cells) {
    if (cells.size() != shape.size()) return std::nullopt;
    const Point shift{cells[0].x - shape[0].x, cells[0].y - shape[0].y};
    const auto is_moved = [&](Point from, Point to) {
        return to.x - from.x == shift.x && to.y - from.y == shift.y;
    };
    return std::ranges::equal(shape, cells, is_moved) ? std::optional(shift) : std::nullopt;
}

} // namespace

Catalogue::Catalogue(const Rule& rule, std::function<void()> check_stop)
    : rule_(rule), check_stop_(std::move(check_stop)) {}

std::optional<PlacedOrbit> Catalogue::find(CellList cells, std::int64_t generation,
                                           std::int64_t longest_period) {
    const Point corner = normalise(cells);
    const Orbit* orbit = find_shape(cells, longest_period);
    if (orbit == nullptr) return std::nullopt;
    return PlacedOrbit{orbit, corner, generation};
}

const Orbit* Catalogue::find_shape(const CellList& shape, std::int64_t longest_period) {
    const auto [place, is_new] = entries_.try_emplace(shape);
    Entry& entry = place->second;
    entry.is_reused = !is_new;
    if (is_new) bytes_ += entry.bytes = bytes_of(shape);
    if (!entry.orbit && entry.searched < longest_period) search(shape, longest_period, entry);
    return entry.orbit && entry.orbit->period() <= longest_period ? entry.orbit.get() : nullptr;
}

const Orbit* Catalogue::recall(const CellList& shape) const {
    const auto found = entries_.find(shape);
    return found == entries_.end() ? nullptr : found->second.orbit.get();
}

void Catalogue::trim() {
    if (bytes_ < most_catalogue_bytes) return;
    // Most shapes are chance groupings that never come again. Others point to the indivisible ones.
    std::erase_if(entries_, [&](const auto& item) {
        const Entry& entry = item.second;
        const bool stays = entry.is_reused || (entry.orbit && !entry.orbit->apgcode.empty());
        if (!stays) bytes_ -= entry.bytes;
        return !stays;
    });
    if (bytes_ < most_catalogue_bytes / 4 * 3) return;
    entries_.clear();
    bytes_ = 0;
}

void Catalogue::search(const CellList& shape, std::int64_t longest_period, Entry& entry) {
    // Every phase of an orbit is kept, at 16 bytes a cell.
    constexpr std::size_t most_orbit_cells = most_cell_steps / 3;
    CellList cells = shape;
    std::size_t steps = 0;
    for (std::int64_t period = 1; period <= longest_period && !cells.empty(); ++period) {
        check_stop();
        steps += cells.size();
        if (steps > most_orbit_cells) break;
        cells = next_generation(cells, table());
        const auto shift = displacement(shape, cells);
        if (!shift) continue;

        std::vector<CellList> phases{shape};
        while (std::ssize(phases) < period)
            phases.push_back(next_generation(phases.back(), table()));
        for (const CellList& phase : phases) {
            entry.bytes += bytes_of(phase);
            bytes_ += bytes_of(phase);
        }
        auto orbit = std::make_unique<Orbit>(std::move(phases), *shift);
        divide(*orbit);
        entry.orbit = std::move(orbit);
        return;
    }
    entry.searched = longest_period;
}

void Catalogue::divide(Orbit& orbit) {
    std::vector<CellList> groups = independent_groups(orbit, table());
    if (groups.size() == 1) {
        orbit.objects = {{&orbit, {}}};
        orbit.apgcode = census_code(orbit, RuleBody::of(rule_).symmetries);
        return;
    }
    for (CellList& group : groups) {
        const auto [part, corner, generation] = find(std::move(group), 0, orbit.period()).value();
        for (const PlacedOrbit& object : part->objects) {
            orbit.objects.push_back(
                {object.orbit, {corner.x + object.corner.x, corner.y + object.corner.y}});
        }
    }
}

} // namespace damier::life
