#include "life/analysis/gun_statistics.hpp"

#include "life/analysis/statistics.hpp"

namespace damier::life {
namespace {

/// For each ship of the output, the time from which it is free. A later copy of a ship shows what
/// that ship was like a whole number of periods earlier, so one period shows all its past.
std::vector<std::int64_t> times_of_freeing(const Runner& runner, const ProvedEmitter& gun) {
    const Mechanism& mechanism = gun.mechanism;
    const std::int64_t period = mechanism.recurrence.period;
    std::vector<std::int64_t> freed(mechanism.output.size(), -coordinate_limit);
    gun.run_period(runner, [&](const CellList& cells, std::int64_t time) {
        if (time == mechanism.time + period) return;
        for (std::size_t i = 0; i < freed.size(); ++i) {
            for (std::int64_t then = time; then >= freed[i]; then -= period) {
                if (!stands_free(cells, mechanism.output[i].cells_at(then))) freed[i] = then + 1;
            }
        }
    });
    return freed;
}

} // namespace

std::optional<CycleStatistics> statistics_of_gun(const Runner& runner, const ProvedEmitter& gun) {
    const Mechanism& mechanism = gun.mechanism;
    const std::int64_t period = mechanism.recurrence.period;
    const std::int64_t all_cells = std::ssize(mechanism.cells) * period;
    Orbits ships = gun.recent;
    ships.insert(ships.end(), mechanism.output.begin(), mechanism.output.end());
    const auto period_of_ships = common_period(ships, most_tallied_cells / std::ssize(ships));
    if (all_cells > most_tallied_cells ||
        to_unsigned(all_cells) > runner.memory() / (4 * sizeof(Site)) || !period_of_ships)
        return std::nullopt;

    const std::vector<std::int64_t> freed = times_of_freeing(runner, gun);
    // The ships among the cells at `time` that have been free for at least that long.
    const auto free_ships = [&](std::int64_t time, std::int64_t least_age) {
        std::vector<Site> cells;
        for (std::size_t i = 0; i < freed.size(); ++i) {
            for (std::int64_t then = time; then >= freed[i] + least_age; then -= period)
                std::ranges::copy(mechanism.output[i].cells_at(then), std::back_inserter(cells));
        }
        return listed(std::move(cells));
    };
    CycleTally tally(runner.origin(), mechanism.recurrence);
    CellList own;
    gun.run_period(runner, [&](const CellList& cells, std::int64_t time) {
        if (time > mechanism.time) tally.add(own, without(cells, free_ships(time, 1)).value());
        own = without(cells, free_ships(time, 0)).value();
        tally.require(united(cells, cells_of(gun.recent, time)));
    });
    for (std::int64_t later = 0; later < *period_of_ships; ++later)
        tally.require(cells_of(ships, mechanism.time + period + later));
    return std::move(tally).result();
}

} // namespace damier::life
