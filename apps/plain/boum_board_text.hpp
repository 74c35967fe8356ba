#pragma once

#include "boum/game.hpp"

#include <string>

namespace damier::plain {

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The board with its numbered axes and the rule beneath it. A selected edge is drawn in
/// arrows, and a selected bomb in braces.
std::string draw_board(const boum::Board& board, const std::optional<boum::Action>& selection = {});

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The column of the right edge of what draw_board() gives, whatever is selected.
std::size_t drawn_width(const boum::Board& board);

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The line above the board, with its newline. Scripts read it, so the score is only given
/// on request.
std::string status_line(const boum::Game& game, bool with_score = false);

} // namespace damier::plain
