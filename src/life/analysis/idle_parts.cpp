#include "life/analysis/idle_parts.hpp"

#include "life/objects/clusters.hpp"
#include "life/objects/separation.hpp"

namespace damier::life {
namespace {

/// The groups that come within `margin` of one of the `seeds`.
CellList groups_near(const std::vector<CellList>& groups, const CellList& seeds,
                     std::int64_t margin) {
    CellList found;
    for (const CellList& group : groups) {
        const Rect around = inflated(box_of(group), margin);
        if (std::ranges::any_of(seeds,
                                [&](const Site& seed) { return around.contains(seed.place()); }))
            found = united(found, group);
    }
    return found;
}

/// Whether the gun and the oscillator each do as they would alone, throughout a period.
bool is_idle(const Runner& runner, const CellList& start, const Mechanism& gun,
             const PlacedOrbit& part) {
    Game both = runner.start_stepping(runner.state_of(start, gun.time));
    Game alone = runner.start_stepping(
        runner.state_of(without(start, part.cells_at(gun.time)).value(), gun.time));
    for (std::int64_t time = gun.time; time <= gun.time + gun.recurrence.period; ++time) {
        runner.advance_to(both, time);
        runner.advance_to(alone, time);
        const auto all = runner.cells_in(both);
        const auto rest = all ? without(*all, part.cells_at(time)) : std::nullopt;
        if (!rest || rest != runner.cells_in(alone)) return false;
    }
    return true;
}

} // namespace

std::optional<Pattern> without_idle_parts(const Runner& runner, const ProvedEmitter& gun,
                                          Catalogue& catalogue) {
    constexpr std::int64_t largest_multiple = 24;
    constexpr std::size_t most_idle_cells = 64;
    const Mechanism& mechanism = gun.mechanism;
    const std::int64_t period = mechanism.recurrence.period;
    const CellList start = united(mechanism.cells, cells_of(gun.recent, mechanism.time));
    Game game = runner.start(runner.state_of(start, mechanism.time));
    for (std::int64_t multiple = largest_multiple; multiple > 1; --multiple) {
        if (period % multiple != 0) continue;
        runner.advance_to(game, mechanism.time + (period / multiple));
        const auto later = runner.cells_in(game);
        if (!later) break;
        CellList missing;
        std::ranges::set_difference(mechanism.cells, *later, std::back_inserter(missing),
                                    ReadingOrder());
        if (missing.empty() || missing.size() > most_idle_cells) continue;
        const auto groups = clusters_after(mechanism.cells, mechanism.time, 0, catalogue);
        if (!groups) break;
        // In some phases an oscillator is in pieces, of which only one has changed.
        for (const std::int64_t margin : {0, 3, 6}) {
            const CellList cells = groups_near(*groups, missing, margin);
            const auto part =
                cells.size() < mechanism.cells.size() && cells.size() <= 4 * most_idle_cells
                    ? catalogue.find(cells, mechanism.time,
                                     std::min(period, longest_period_after(0)))
                    : std::nullopt;
            if (part && !part->orbit->moves() && period % part->orbit->period() == 0 &&
                is_idle(runner, start, mechanism, *part))
                return runner.state_of(without(start, cells).value(), mechanism.time);
        }
    }
    return std::nullopt;
}

} // namespace damier::life
