#pragma once

#include "plain/boum_opening.hpp"

// Boum as a dialogue on standard input and output.

namespace damier::plain {

/// No key can be waiting while a hint is thought out, so it gets longer. A game with bombs need
/// never end, and there may be no one to press Ctrl-C, so autoplay has a limit.
/// @requires Nothing.
/// @assigns Nothing.
/// @ensures What plain text is like. It is attended if standard input is a terminal.
play::BoumDisplay boum_display();

/// @requires The controller was made with boum_display().
/// @assigns Standard input and output, and the controller with its files.
/// @ensures The game has ended, the player has quit, the input has run out or was_interrupted(). In
/// each case the game is saved and counted.
void play_plain(play::BoumController& controller, MissingSettings missing);

/// @requires Nothing.
/// @assigns Standard output.
/// @ensures It says where the game is saved, if it is.
void report_saving(const play::BoumSession& session);

} // namespace damier::plain
