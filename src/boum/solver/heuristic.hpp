#pragma once

#include "boum/solver/byte_board.hpp"

namespace damier::boum {

/// Judges a position of any size, just after the player's move. It likes large numbers, in order
/// along every row and column, and away from bombs.
class Heuristic {
public:
    /// @requires `root` is where the search starts.
    /// @assigns The new heuristic.
    /// @ensures Winning and losing are weighed against what is at stake in `root`.
    explicit Heuristic(const ByteBoard& root);

    /// @requires `board` is just after a move.
    /// @assigns Nothing.
    /// @ensures More for a better position. Only comparisons on boards of one size mean anything.
    [[nodiscard]] static double value(const ByteBoard& board);
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Four times the stake, to outweigh what a few moves can otherwise gain.
    [[nodiscard]] double value_of_win() const { return 4 * stake_; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The whole stake, as a negative value.
    [[nodiscard]] double value_of_loss() const { return -stake_; }

private:
    double stake_ = 0;
};

} // namespace damier::boum
