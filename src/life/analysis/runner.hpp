#pragma once

#include "life/objects/cell_list.hpp"

#include <damier/analysis.hpp>
#include <damier/game.hpp>

#include <map>

namespace damier::life {

/// Unwinds a search when its monitor says to stop.
struct SearchStopped : std::exception {};

/// Starts and advances the games of one search, and keeps track of how far it has looked. Every
/// `time` counts generations since the origin.
class Runner {
public:
    Runner(const Pattern& pattern, const AnalysisOptions& options);

    [[nodiscard]] const AnalysisOptions& options() const { return options_; }
    [[nodiscard]] std::uint64_t memory() const { return memory_; }
    /// The pattern, less what its world cannot hold.
    [[nodiscard]] const Pattern& origin() const { return checkpoints_.begin()->second; }
    [[nodiscard]] std::int64_t time_of(const Game& game) const;

    [[nodiscard]] Game start(const Pattern& pattern) const { return Game(pattern, options_.game); }
    /// Starts a game that is to go one generation at a time.
    [[nodiscard]] Game start_stepping(const Pattern& pattern) const;
    [[nodiscard]] Pattern state_of(const CellList& cells, std::int64_t time) const;
    /// The origin as it is at that time.
    [[nodiscard]] Game game_at(std::int64_t time) const;
    /// Lets game_at() set off from that state of the origin, if there is room to keep it.
    void remember(const Pattern& state);
    /// Returns nothing if the list, and the work on it, would take too much of the memory.
    [[nodiscard]] std::optional<CellList> cells_in(const Game& game) const;

    /// These three functions, and game_at(), throw SearchStopped if the monitor says to stop.
    void check_stop() const;
    void advance(Game& game, std::int64_t generations) const;
    void advance_to(Game& game, std::int64_t time) const { advance(game, time - time_of(game)); }

    /// Notes that nothing was found up to `time`.
    void reach(std::int64_t time, BigInt population);
    [[nodiscard]] const Analysis& unknown() const { return unknown_; }

private:
    [[nodiscard]] bool may_go_on() const;

    const AnalysisOptions& options_;
    std::uint64_t memory_;
    std::map<std::int64_t, Pattern> checkpoints_;
    std::uint64_t checkpoint_bytes_ = 0;
    Analysis unknown_;
};

} // namespace damier::life
