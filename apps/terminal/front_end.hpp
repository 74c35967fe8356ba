#pragma once

#include "play/boum/controller.hpp"
#include "play/life/controller.hpp"

// Each game takes over the terminal, and restores it however it ends.

namespace damier::terminal {

/// Returns nothing if the player quits.
std::optional<play::GameKind> choose_game();

void play_life(const play::LifeLaunch& launch);
void play_boum(play::BoumController& controller);

} // namespace damier::terminal
