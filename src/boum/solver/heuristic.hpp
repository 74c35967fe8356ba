#pragma once

#include "boum/solver/byte_board.hpp"

namespace damier::boum {

/// Judges a position of any size, just after the player's move. It likes large numbers, in order
/// along every row and column, and away from bombs.
class Heuristic {
public:
    /// Winning and losing are weighed against what is at stake in `root`.
    explicit Heuristic(const ByteBoard& root);

    [[nodiscard]] static double value(const ByteBoard& board);
    [[nodiscard]] double value_of_win() const { return 4 * stake_; }
    [[nodiscard]] double value_of_loss() const { return -stake_; }

private:
    double stake_ = 0;
};

} // namespace damier::boum
