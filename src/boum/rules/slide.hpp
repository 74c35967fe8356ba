#pragma once

#include <damier/boum.hpp>

namespace damier::boum {

struct Slid {
    Board board;
    std::uint64_t largest_made = 0;
    std::vector<Square> promoted; ///< Whatever was promoted, where it ended.
    std::vector<Square> primed;   ///< Each `*` that another met, and that must now explode.
    std::vector<std::pair<Square, Square>> journeys; ///< Where each object started and ended.
};

/// Moves and merges everything. Nothing explodes, and no fuse burns.
/// @requires No number is above max_target.
/// @assigns Nothing.
/// @ensures The sum of the numbers is unchanged.
Slid slide(const Board& board, Direction direction, Merge merge);

} // namespace damier::boum
