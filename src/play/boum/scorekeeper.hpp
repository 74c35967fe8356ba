#pragma once

#include "play/boum/results.hpp"
#include "play/boum/session.hpp"

namespace damier::play {

/// Follows one game against the best results: what it has to beat, and when it does.
class Scorekeeper {
public:
    /// @requires `session` outlives it. `earlier` are the best results as the sitting begins.
    /// @assigns The new keeper.
    /// @ensures Records are judged against `earlier` from now on.
    Scorekeeper(BoumSession& session, std::vector<boum::Score> earlier)
        : session_(session), earlier_(std::move(earlier)), latest_(earlier_),
          seen_(session.game().position().max) {}

    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The best for the game's category as it is now, assisted or not; nothing if there is
    /// none.
    [[nodiscard]] std::optional<boum::Score> best() const {
        return score_for(latest_, session_.game());
    }
    /// @requires A round has just been played.
    /// @assigns What has been announced.
    /// @ensures A sentence on the records that the round broke, or on all that the game broke if it
    /// has ended; otherwise empty.
    std::string announce_round();
    /// @requires Nothing.
    /// @assigns Whether the game needs counting.
    /// @ensures The next count() counts it.
    void note_change() { has_changed_ = true; }
    /// @requires `date` is today's.
    /// @assigns The file of best results, and best().
    /// @ensures The game is counted as it stands, at most once between two changes.
    void count(const std::string& date);

private:
    BoumSession& session_;
    std::vector<boum::Score> earlier_;
    std::vector<boum::Score> latest_; // The first of a category is the newest.
    std::uint64_t seen_;              // The largest number was this at the last announcement.
    bool has_announced_points_ = false;
    bool has_changed_ = true;
};

} // namespace damier::play
