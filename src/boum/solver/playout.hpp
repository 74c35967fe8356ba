#pragma once

#include "boum/solver/tile_code.hpp"
#include "core/random.hpp"

namespace damier::boum {

/// Chance's part in games that are played on the solver's boards, and never shown.
class Playout {
public:
    /// @requires Nothing.
    /// @assigns The new playout.
    /// @ensures Its spawns have the odds of `rules`, and depend on `seed`.
    explicit Playout(const Rules& rules, std::uint64_t seed = 0) : odds_(rules), random_(seed) {}

    /// @requires Nothing.
    /// @assigns The random sequence.
    /// @ensures It draws as a new playout with that seed would.
    void restart(std::uint64_t seed) {
        random_ = RandomSequence(seed);
        draws_ = 0;
    }

    /// @requires The board has an empty square.
    /// @assigns The random sequence.
    /// @ensures The position at the player's next turn, which is not blank.
    template <class Board> Board spawn(Board board) {
        // Ends by the second spawn, since no burnt-out bomb is left to empty the board again.
        do {
            const std::uint64_t bits = random_.word(draws_++);
            auto roll = static_cast<int>((bits >> 32) * 100 >> 32);
            Code code = 0;
            for (const auto& chance : odds_.after(board.largest())) {
                code = roll >= 0 ? chance.code : code;
                roll -= chance.percent;
            }
            board = board.spawned(board.pick_gap(static_cast<std::uint32_t>(bits)), code);
        } while (board.is_blank());
        return board;
    }

    /// @requires `bound` is from 1 to 2^32.
    /// @assigns The random sequence.
    /// @ensures A number below `bound`, each about as likely.
    std::size_t below(std::size_t bound) { return (random_.word(draws_++) >> 32) * bound >> 32; }

private:
    SpawnOdds odds_;
    RandomSequence random_;
    std::uint64_t draws_ = 0;
};

} // namespace damier::boum
