#pragma once

#include <damier/analysis.hpp>
#include <damier/game.hpp>

namespace damier::life {

/// Unwinds a search when its monitor says to stop.
struct SearchStopped : std::exception {};

/// Starts and advances the games of one search, and keeps track of how far it has looked.
class Runner {
public:
    Runner(const Pattern& pattern, const AnalysisOptions& options);

    [[nodiscard]] std::int64_t limit() const { return options_.max_generations; }
    /// The pattern, less what its world cannot hold.
    [[nodiscard]] const Pattern& origin() const { return origin_; }
    [[nodiscard]] Game start(const Pattern& pattern) const { return Game(pattern, options_.game); }
    [[nodiscard]] Game start() const { return start(origin_); }

    /// Generations since the origin.
    [[nodiscard]] std::int64_t time_of(const Game& game) const;
    /// All three throw SearchStopped.
    void check_stop() const;
    void advance(Game& game, std::int64_t generations) const;
    void advance_to(Game& game, std::int64_t time) const { advance(game, time - time_of(game)); }

    /// Notes that nothing was found up to `time`.
    void reach(std::int64_t time, BigInt population);
    [[nodiscard]] const Analysis& unknown() const { return unknown_; }

private:
    [[nodiscard]] bool may_go_on() const;

    const AnalysisOptions& options_;
    Pattern origin_;
    Analysis unknown_;
};

} // namespace damier::life
