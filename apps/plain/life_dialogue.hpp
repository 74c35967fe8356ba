#pragma once

#include "play/life/controller.hpp"

namespace damier::plain {

/// Plays on standard input and output, a line at a time, until `q` or the end of input.
void play_plain(const play::LifeLaunch& launch);

} // namespace damier::plain
