#pragma once

#include "play/boum/controller.hpp"
#include "play/form.hpp"

// The questions that Boum asks.

namespace damier::play {

/// @requires The controller outlives the form.
/// @assigns Nothing.
/// @ensures A form with the settings, the controls and the unfinished games, whose buttons start a
/// game or resume one.
Form new_game_form(BoumController& controller);

/// A front end shows this one beside the board, since the keys answer it through press().
/// @requires The controller outlives the form.
/// @assigns Nothing.
/// @ensures The controller's question, with buttons that confirm it and cancel it.
Form consent_form(BoumController& controller);

} // namespace damier::play
