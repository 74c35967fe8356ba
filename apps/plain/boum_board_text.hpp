#pragma once

#include "boum/game.hpp"

#include <string>

namespace damier::plain {

/// The board with its axes and the rule beneath it, with the selected edge or bomb marked.
std::string draw_board(const boum::Board& board, const std::optional<boum::Action>& selection = {});

/// The column of that drawing's right edge.
std::size_t drawn_width(const boum::Board& board);

/// The line above the board.
std::string status_line(const boum::Game& game);

} // namespace damier::plain
