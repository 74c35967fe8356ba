#include "life/objects/catalogue.hpp"

#include "life/objects/apgcode.hpp"
#include "life/objects/splitting.hpp"

namespace damier::life {
namespace {

/// Under Conway's rule, a catalogue of this size fills once in about 20,000 soups.
constexpr std::size_t most_catalogue_bytes = std::size_t{5} << 20;

std::size_t bytes_of(const CellList& cells) { return 160 + (cells.size() * sizeof(Site)); }

/// How far `shape` has moved, if that is what `cells` are.
std::optional<Point> displacement(const CellList& shape, const CellList& cells) {
    if (cells.size() != shape.size()) return std::nullopt;
    const Point shift{cells[0].x - shape[0].x, cells[0].y - shape[0].y};
    const auto is_moved = [&](const Site& from, const Site& to) {
        return to == Site{from.x + shift.x, from.y + shift.y, from.code};
    };
    return std::ranges::equal(shape, cells, is_moved) ? std::optional(shift) : std::nullopt;
}

} // namespace

Catalogue::Catalogue(LocalLaw law, Meter meter, std::size_t most_orbit_cells)
    : law_(std::move(law)), meter_(std::move(meter)),
      most_orbit_cells_(std::min(most_orbit_cells, most_cell_steps() / 3)) {}

std::optional<PlacedOrbit> Catalogue::find(CellList cells, std::int64_t time,
                                           std::int64_t longest_period) {
    const Point corner = law_.normalise(cells);
    const Orbit* orbit = find_shape(cells, time, longest_period);
    if (orbit == nullptr) return std::nullopt;
    return PlacedOrbit{orbit, corner, time};
}

const Orbit* Catalogue::find_shape(const CellList& shape, std::int64_t time,
                                   std::int64_t longest_period) {
    const auto [place, is_new] = entries_[law_.phase_at(time)].try_emplace(shape);
    Entry& entry = place->second;
    entry.is_reused = !is_new;
    if (is_new) bytes_ += entry.bytes = bytes_of(shape);
    if (!entry.orbit && entry.searched < longest_period) search(shape, time, longest_period, entry);
    return entry.orbit && entry.orbit->period() <= longest_period ? entry.orbit.get() : nullptr;
}

const Orbit* Catalogue::recall(const CellList& shape, std::int64_t time) const {
    const auto& entries = entries_[law_.phase_at(time)];
    const auto found = entries.find(shape);
    return found == entries.end() ? nullptr : found->second.orbit.get();
}

void Catalogue::trim() {
    if (bytes_ < most_catalogue_bytes) return;
    // Most shapes are chance groups that never recur. Single objects stay: others point to them.
    for (auto& entries : entries_) {
        std::erase_if(entries, [&](const auto& item) {
            const Entry& entry = item.second;
            const bool stays = entry.is_reused || (entry.orbit && entry.orbit->objects.size() == 1);
            if (!stays) bytes_ -= entry.bytes;
            return !stays;
        });
    }
    if (bytes_ < most_catalogue_bytes / 4 * 3) return;
    entries_ = {};
    bytes_ = 0;
}

void Catalogue::search(const CellList& shape, std::int64_t time, std::int64_t longest_period,
                       Entry& entry) {
    CellList cells = shape;
    std::size_t steps = 0;
    for (std::int64_t period = 1; period <= longest_period && !cells.empty(); ++period) {
        spend(cells.size());
        steps += cells.size();
        if (steps > most_orbit_cells_) break;
        cells = law_.next(cells, time + period - 1);
        const auto shift = displacement(shape, cells);
        if (!shift || period % law_.period() != 0 || !allows_shift(law_.world().rule, *shift))
            continue;

        std::vector<CellList> phases{shape};
        while (std::ssize(phases) < period)
            phases.push_back(law_.next(phases.back(), time + std::ssize(phases) - 1));
        for (const CellList& phase : phases) {
            entry.bytes += bytes_of(phase);
            bytes_ += bytes_of(phase);
        }
        auto orbit = std::make_unique<Orbit>(std::move(phases), *shift, time);
        divide(*orbit);
        entry.orbit = std::move(orbit);
        return;
    }
    entry.searched = longest_period;
}

void Catalogue::divide(Orbit& orbit) {
    std::vector<CellList> groups = independent_groups(orbit, *this);
    if (groups.size() == 1) {
        orbit.objects = {{&orbit, {}}};
        orbit.apgcode = census_code(orbit, law_);
        return;
    }
    for (CellList& group : groups) {
        const PlacedOrbit part = find(std::move(group), orbit.start, orbit.period()).value();
        for (const auto& [object, corner, generation] : part.orbit->objects)
            orbit.objects.push_back({object, {part.corner.x + corner.x, part.corner.y + corner.y}});
    }
}

} // namespace damier::life
