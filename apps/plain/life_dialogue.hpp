#pragma once

#include "play/life/session.hpp"

namespace damier::plain {

/// Plays on standard input and output, a line at a time, until `q` or the end of input.
void play_plain(play::LifeSession& session);

} // namespace damier::plain
