#pragma once

#include "play/boum_table.hpp"
#include "play/life_play.hpp"

// Each game takes over the terminal, and restores it however it ends.

namespace damier::terminal {

/// Unwinds a game when a signal says to end the program.
struct Signalled : std::exception {
    explicit Signalled(int number) : signal(number) {}
    int signal;
};

/// Whether standard input and output are a terminal that can address its screen.
bool is_available();

enum class Choice { life, boum, quit };
Choice choose_game();

void play_life(const play::LifeLaunch& launch);
void play_boum(play::BoumTable& table);

} // namespace damier::terminal
