#include "life/analysis/cycle_details.hpp"

#include "life/analysis/ash.hpp"
#include "life/analysis/statistics.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"
#include "life/objects/apgcode.hpp"

namespace damier::life {
namespace {

/// Past either of these, an apgcode would run to many thousands of characters or take long to find.
constexpr std::int64_t longest_coded_side = 1024;
constexpr std::int64_t most_coded_cells = 1'000'000;

/// Advances `game` by a period.
std::optional<CycleStatistics> statistics_of(const Runner& runner, Game& game,
                                             Recurrence recurrence) {
    CycleTally tally(runner.origin(), recurrence);
    auto phase = list_cells(game.pattern(), Cells::populated);
    for (std::int64_t time = 0; time < recurrence.period; ++time) {
        runner.advance(game, 1);
        auto next = list_cells(game.pattern(), Cells::populated);
        if (!phase || !next) return std::nullopt;
        tally.add(*phase, *next);
        tally.require(*phase);
        phase = std::move(next);
    }
    return std::move(tally).result();
}

/// Empty unless the cycle is one object, which has a whole apgcode.
std::string code_of_sole_object(const Runner& runner, const Analysis& cycle) {
    if (!cycle.objects || cycle.objects->size() != 1 ||
        cell_kinds(*Access::tree(runner.origin())).non_viable)
        return {};
    const auto& [code, count] = *cycle.objects->begin();
    return count == 1 && code.starts_with('x') ? code : "";
}

std::string whole_apgcode(const Runner& runner, const Game& game, Recurrence recurrence,
                          const LocalLaw& law) {
    const std::int64_t start = runner.time_of(game);
    auto cells = runner.cells_in(game);
    if (!cells) return {};
    std::vector<CellList> phases{std::move(*cells)};
    for (std::int64_t time = start;; ++time) {
        const Rect box = box_of(phases.back());
        if (std::max(box.width, box.height) > longest_coded_side) return {};
        if (std::ssize(phases) == recurrence.period) break;
        runner.check_stop();
        phases.push_back(law.next(phases.back(), time));
    }
    return apgcode_of(Orbit(std::move(phases), recurrence.shift, start), law);
}

} // namespace

void add_cycle_details(const Runner& runner, Analysis& cycle, Catalogue* catalogue) {
    const Recurrence recurrence{cycle.period, {cycle.dx, cycle.dy}};
    const BigInt all_cells = cycle.population * cycle.period;
    const bool fits = all_cells * 4 * sizeof(Site) < runner.memory();
    Game game = runner.start_stepping(runner.game_at(cycle.delay).pattern());
    if (catalogue != nullptr) {
        if (!cycle.objects) {
            const auto ash = objects_in(runner, game, cycle.period, *catalogue);
            if (ash && !ash->meeting) cycle.objects = counts_of(ash->objects);
        }
        cycle.apgcode = code_of_sole_object(runner, cycle);
        if (cycle.apgcode.empty() && fits && all_cells <= most_coded_cells)
            cycle.apgcode = whole_apgcode(runner, game, recurrence, catalogue->law());
    }
    if (fits && all_cells <= most_tallied_cells)
        cycle.statistics = statistics_of(runner, game, recurrence);
}

} // namespace damier::life
