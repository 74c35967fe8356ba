#pragma once

#include "play/life/controller.hpp"
#include "terminal/canvas.hpp"

// A character is 2x4 dots of the camera. At the three scales, a cell is a dot of braille, a half
// block, or two whole characters.

namespace damier::terminal {

inline constexpr int dots_across = 2;
inline constexpr int dots_down = 4;
inline constexpr int braille_scale = 1;
inline constexpr int half_block_scale = 2;
inline constexpr int full_scale = 4;

/// From the top left of the screen.
void draw_world(Canvas& canvas, const play::LifeController& play);

} // namespace damier::terminal
