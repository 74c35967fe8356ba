#include "life/analysis/lifespan.hpp"

#include "life/analysis/bisection.hpp"

#include <cmath>

namespace damier::life {

std::optional<Ash> final_objects(const Runner& runner, Game& game, std::int64_t horizon,
                                 Catalogue& catalogue) {
    // Each wait is at least twice the last, so that a long stream of ships passes in a few.
    constexpr double longest_wait = 1e12;
    for (double wait = 0; wait < longest_wait;) {
        const auto cells = list_cells(game.pattern());
        if (!cells) break;
        auto separation = separate_cells(*cells, horizon, Meetings::followed, catalogue);
        if (!separation) break;
        if (!separation->meeting) return Ash{runner.time_of(game), std::move(*separation)};
        wait = std::max(2 * wait, std::ceil(separation->meeting->last) + 1);
        if (wait > static_cast<double>(runner.limit() - runner.time_of(game))) break;
        runner.advance(game, static_cast<std::int64_t>(wait));
    }
    return std::nullopt;
}

std::int64_t lifespan_of(const Runner& runner, const Ash& ash, std::int64_t earliest) {
    std::array games{runner.start()};
    runner.advance(games[0], earliest);
    advance_until(runner, games, ash.reached, [&] {
        return list_cells(games[0].pattern()) ==
               ash.separation.cells_at(runner.time_of(games[0]) - ash.reached);
    });
    return runner.time_of(games[0]);
}

} // namespace damier::life
