#pragma once

#include "play/boum/controller.hpp"

// The questions before a game in plain text.

namespace damier::plain {

/// Which settings the player has not given.
struct MissingSettings {
    bool target;
    bool size;
};

/// @requires The controller has no game.
/// @assigns Standard input and output, and the controller.
/// @ensures It has one, with the settings that were asked for, or a saved one that a person chose.
/// False if the player quit first. Throws Error if the game cannot begin.
bool ask_for_game(play::BoumController& controller, MissingSettings missing);

} // namespace damier::plain
