#pragma once

#include "play/life/controller.hpp"
#include "terminal/canvas.hpp"

// A character is 2x4 dots of the camera. At the three scales, a cell is a dot of braille, a half
// block, or two whole characters. A half block cannot show an age, so a grid that is short enough
// is stretched at that scale, to one whole character a cell.

namespace damier::terminal {

inline constexpr int dots_across = 2;
inline constexpr int dots_down = 4;
inline constexpr int braille_scale = 1;
inline constexpr int half_block_scale = 2;
inline constexpr int full_scale = 4;

/// Which of the camera's dots the screen's rows show.
struct RowLayout {
    int top = 0;
    int dots_each = dots_down;

    [[nodiscard]] bool are_stretched() const { return dots_each != dots_down; }
    [[nodiscard]] Point dot_under(Point character) const {
        return {dots_across * character.x, top + (dots_each * character.y)};
    }
};

/// The rows show all the dots, or only the middle half if the whole world is there and would be in
/// half blocks.
RowLayout row_layout(const play::LifeController& play);

/// Draws the world from the top left of the screen.
void draw_world(Canvas& canvas, const play::LifeController& play);

} // namespace damier::terminal
