#pragma once

#include "life/analysis/runner.hpp"

#include <span>

namespace damier::life {

/// Advances `games` together to the first generation at which `holds` is true. It must stay true
/// from then on, and must be true by the time that the first game reaches `known`.
inline void advance_until(const Runner& runner, std::span<Game> games, std::int64_t known,
                          const std::function<bool()>& holds) {
    if (holds()) return;
    for (std::int64_t gap = 0; (gap = known - runner.time_of(games[0])) > 1;) {
        std::vector<Pattern> before;
        for (Game& game : games) {
            before.push_back(game.pattern());
            runner.advance(game, gap / 2);
        }
        if (!holds()) continue;
        known = runner.time_of(games[0]);
        for (std::size_t i = 0; i < games.size(); ++i) games[i] = runner.start(before[i]);
    }
    for (Game& game : games) runner.advance(game, 1);
}

} // namespace damier::life
