#pragma once

#include "play/boum/session.hpp"

namespace damier::plain {

// Boum as a dialogue on standard input and output.

/// Asks until the answer is from 1 to `most`. Nothing if the player quits.
std::optional<std::int64_t> ask_number(std::string_view question, std::int64_t most);

/// Until the game ends, the player quits or the input runs out.
void play_plain(play::BoumSession& play);

/// Says where the game is saved, if it is.
void report_saving(const play::BoumSession& play);

} // namespace damier::plain
