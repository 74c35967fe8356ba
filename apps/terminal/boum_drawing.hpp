#pragma once

#include "play/boum/controller.hpp"
#include "terminal/canvas.hpp"

#include <damier/geometry.hpp>

namespace damier::terminal {

/// The numbers of the rows take this many columns, to the left of the frame.
inline constexpr int axis_columns = 3;

/// Where a board lies on the screen. One that does not fit is scrolled.
class BoardLayout {
public:
    /// Lays the board out within `room`, with the square `focus` in view.
    BoardLayout(const boum::Position& position, Rect room, boum::Square focus);

    /// The tile at a place that may be between squares.
    [[nodiscard]] Rect tile(double x, double y) const;
    /// The board with its rim, as far as it is in view.
    [[nodiscard]] Rect frame() const { return frame_; }
    [[nodiscard]] bool is_scrolled() const { return scrolled_; }
    [[nodiscard]] std::optional<boum::Square> square_at(Point place) const;

private:
    int columns_;
    int rows_;
    Point size_{}; // A tile is this many characters wide and tall.
    Point gap_{};
    Point origin_{}; // The top-left tile starts here.
    Rect frame_{};
    bool scrolled_ = false;
};

void draw_board(Canvas& canvas, const BoardLayout& layout, const play::BoumController& controller);

} // namespace damier::terminal
