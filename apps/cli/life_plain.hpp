#pragma once

#include "play/life_session.hpp"

namespace damier::cli {

/// Plays on standard input and output, a line at a time, until `q` or the end of input.
void play_plain(play::LifeSession& session);

} // namespace damier::cli
