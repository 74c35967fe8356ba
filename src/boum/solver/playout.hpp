#pragma once

#include "boum/solver/tile_code.hpp"
#include "core/random.hpp"

namespace damier::boum {

/// Chance's part in games that are played on the solver's boards, and never shown.
class Playout {
public:
    explicit Playout(const Rules& rules, std::uint64_t seed = 0) : odds_(rules), random_(seed) {}

    void restart(std::uint64_t seed) {
        random_ = RandomSequence(seed);
        draws_ = 0;
    }

    /// The position at the player's next turn.
    template <class Board> Board spawn(Board board) {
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

    std::size_t below(std::size_t bound) { return (random_.word(draws_++) >> 32) * bound >> 32; }

private:
    SpawnOdds odds_;
    RandomSequence random_;
    std::uint64_t draws_ = 0;
};

} // namespace damier::boum
