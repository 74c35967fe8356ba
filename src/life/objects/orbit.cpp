#include "life/objects/orbit.hpp"

#include "core/geometry.hpp"

#include <numeric>

namespace damier::life {

CellList PlacedOrbit::cells_at(std::int64_t time) const {
    const std::int64_t periods = floor_div(time - generation, orbit->period());
    return shifted(orbit->phases[to_size(floor_mod(time - generation, orbit->period()))],
                   {corner.x + (periods * orbit->shift.x), corner.y + (periods * orbit->shift.y)});
}

Course PlacedOrbit::course_at(std::int64_t time) const {
    return orbit->course.moved(corner).after(static_cast<double>(time - generation));
}

Orbit::Orbit(std::vector<CellList> all_phases, Point moved, std::int64_t time)
    : phases(std::move(all_phases)), shift(moved), start(time),
      course(Course::moving(box_of(phases.front()), shift, period())) {
    for (std::int64_t generation = 0; const CellList& phase : phases)
        course.take_in(box_of(phase), generation++);
}

CellList cells_of(std::span<const PlacedOrbit> orbits, std::int64_t time) {
    std::vector<Site> cells;
    for (const PlacedOrbit& placed : orbits)
        std::ranges::copy(placed.cells_at(time), std::back_inserter(cells));
    return listed(std::move(cells));
}

std::optional<std::int64_t> common_period(std::span<const PlacedOrbit> orbits,
                                          std::int64_t longest) {
    std::int64_t period = 1;
    for (const PlacedOrbit& placed : orbits) {
        const std::int64_t factor =
            placed.orbit->period() / std::gcd(period, placed.orbit->period());
        if (period > longest / factor) return std::nullopt;
        period *= factor;
    }
    return period;
}

} // namespace damier::life
