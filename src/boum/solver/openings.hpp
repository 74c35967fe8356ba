#pragma once

#include "boum/solver/network.hpp"
#include "boum/solver/playout.hpp"

#include <array>
#include <vector>

namespace damier::boum {

/// Where a later stage starts its games. Without a search it would almost never get from the
/// earlier stage's win to its own, and so would learn nothing about the end. The way is therefore
/// cut into levels by the sum of the numbers, and games start as often on each.
class Openings {
public:
    /// @requires `earlier` outlives it.
    /// @assigns The new openings.
    /// @ensures It has none yet.
    explicit Openings(const Network& earlier) : earlier_(earlier) {}

    /// @requires `playout` has the earlier stage's rules.
    /// @assigns The openings, `playout`, and `rounds`, which grows by those that it had to play.
    /// @ensures A board just after a move, on one of the levels reached so far; blank until the
    /// earlier stage has won once.
    FastBoard pick(Playout& playout, std::uint64_t& rounds);

    /// @requires `after` is just after a move, in the game that began at the last pick().
    /// @assigns The openings.
    /// @ensures If it is that game's first board on a higher level, pick() may give it from now on.
    void follow(const FastBoard& after);

private:
    struct Level {
        std::vector<FastBoard> boards; ///< The latest boards that were offered.
        std::size_t offered = 0;
    };

    /// @requires `playout` has the earlier stage's rules.
    /// @assigns The lowest level, `playout` and `rounds`.
    /// @ensures One game has been played without searching, and its last board is kept if it was
    /// won.
    void play_earlier_stage(Playout& playout, std::uint64_t& rounds);

    const Network& earlier_;
    std::array<Level, 16> levels_;
    std::size_t levels_reached_ = 1;
    std::size_t level_ = 0; // The highest level that the present game has reached.
};

} // namespace damier::boum
