#pragma once

#include "figures/figure.hpp"

#include <damier/boum.hpp>

namespace damier::figures {

/// A move, and the board that it leaves before anything appears.
struct ShownMove {
    boum::Action action;
    boum::Board after;
};

/// A board with its axes. With a move, that is marked on it, and the next board stands beside it.
/// `cell` is the side of a square in pixels, and by default suits the board.
Figure boum_figure(const boum::Board& board, const std::optional<ShownMove>& move,
                   std::optional<int> cell);

} // namespace damier::figures
