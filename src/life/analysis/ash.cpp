#include "life/analysis/ash.hpp"

#include "life/analysis/bisection.hpp"
#include "life/analysis/cycle.hpp"
#include "life/objects/traffic.hpp"

#include <cmath>
#include <numeric>

namespace damier::life {
namespace {

/// A time at which the origin has just become the ash, from `earliest` on.
std::int64_t arrival_of(const Runner& runner, const Separation& ash, std::int64_t earliest) {
    std::array games{runner.game_at(earliest)};
    const auto is_there = [&] {
        return list_cells(games[0].pattern()) == cells_of(ash.objects, runner.time_of(games[0]));
    };
    // The ash usually arrives soon, so the steps start short.
    for (std::int64_t step = 1; !is_there(); step *= 2) {
        const Pattern before = games[0].pattern();
        const std::int64_t time = std::min(ash.time, runner.time_of(games[0]) + step);
        runner.advance_to(games[0], time);
        if (step == 1 || !is_there()) continue;
        games[0] = runner.start(before);
        advance_until(runner, games, time, is_there);
    }
    return runner.time_of(games[0]);
}

/// The first time after `start` by which the ash, traced back, has disturbed itself. A reaction may
/// put everything back in place, so having been the ash once does not mean having stayed so.
std::optional<std::int64_t> first_disturbance(const Separation& ash, std::int64_t start,
                                              const Catalogue& catalogue) {
    for (std::int64_t time = start; time < ash.time;) {
        const auto meeting = first_meeting(ash.objects, time, catalogue.law());
        if (!meeting) break;
        const auto after = [&](double wait) {
            return time +
                   static_cast<std::int64_t>(std::min(wait, static_cast<double>(ash.time - time)));
        };
        const std::int64_t first = after(meeting->first);
        const std::int64_t length = after(meeting->last + 1) - first;
        const std::int64_t calm = undisturbed_for(ash.objects, first, length, catalogue);
        if (calm < length) return first + calm + 1;
        time = first + length;
    }
    return std::nullopt;
}

/// The cycle that the objects make together, if they all have one velocity.
std::optional<Recurrence> recurrence_of(const Orbits& objects) {
    const Orbit& first = *objects.front().orbit;
    const auto keeps_pace = [&](const PlacedOrbit& other) {
        return other.orbit->course.velocity() == first.course.velocity();
    };
    if (!std::ranges::all_of(objects, keeps_pace)) return std::nullopt;
    const std::int64_t fastest =
        std::max({std::abs(first.shift.x), std::abs(first.shift.y), first.period()});
    const auto period = common_period(objects, coordinate_limit / fastest);
    if (!period) return std::nullopt;
    const std::int64_t repeats = *period / first.period();
    return Recurrence{*period, {repeats * first.shift.x, repeats * first.shift.y}};
}

} // namespace

std::optional<Separation> objects_in(const Runner& runner, const Game& game, std::int64_t horizon,
                                     Catalogue& catalogue) {
    const auto cells = runner.cells_in(game);
    if (!cells) return std::nullopt;
    return separate_cells(*cells, runner.time_of(game), horizon, Meetings::followed, catalogue);
}

std::int64_t apart_until(const Separation& objects) {
    const double wait = std::min(objects.meeting.value().first, 0x1p60);
    return objects.time + static_cast<std::int64_t>(wait);
}

std::int64_t lifespan_of(const Runner& runner, const Separation& ash, std::int64_t earliest,
                         const Catalogue& catalogue) {
    for (;;) {
        const std::int64_t arrival = arrival_of(runner, ash, earliest);
        const auto disturbance = first_disturbance(ash, arrival, catalogue);
        if (!disturbance) return arrival;
        earliest = *disturbance;
    }
}

Analysis finding_of_ash(const Runner& runner, const Separation& ash,
                        const PopulationRecord& populations, const Catalogue& catalogue) {
    const PopulationCycle cycle(ash.objects);
    const std::int64_t delay = populations.follows_since(cycle);
    const std::int64_t lifespan = lifespan_of(runner, ash, delay, catalogue);
    Analysis found{.kind = Analysis::Kind::settles,
                   .delay = delay,
                   .period = std::lcm(cycle.period().value_or(0), catalogue.law().period()),
                   .population = cycle.at(delay),
                   .exact = true};
    if (const auto recurrence = recurrence_of(ash.objects))
        found = cycle_from(lifespan, cycle.at(lifespan), *recurrence);
    found.lifespan = lifespan;
    found.objects = counts_of(ash.objects);
    return found;
}

} // namespace damier::life
