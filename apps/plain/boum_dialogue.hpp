#pragma once

#include "play/boum/controller.hpp"

// Boum as a dialogue on standard input and output.

namespace damier::plain {

/// No key can be waiting while a hint is thought out, so it gets longer. A game with bombs need
/// never end, and there may be no one to press Ctrl-C, so autoplay has a limit.
inline constexpr play::BoumDisplay boum_display{
    .is_full_screen = false, .hint = {}, .autoplay = {0.001}, .longest_autoplay = 20'000};

/// Which settings the player has not given.
struct MissingSettings {
    bool target;
    bool size;
};

/// Until the game ends, the player quits or the input runs out.
void play_plain(play::BoumController& controller, MissingSettings missing);

/// Says where the game is saved, if it is.
void report_saving(const play::BoumSession& session);

} // namespace damier::plain
