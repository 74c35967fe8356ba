#pragma once

#include "play/life/runner.hpp"

namespace damier::play {

/// One press of the pointer on the cells, with the drags that follow it. It runs beside the
/// document, since what a press does depends on what is under it by then.
class Gesture {
public:
    /// A gesture with no ink selects. One with ink draws it, or erases if it starts on that kind of
    /// cell. Either carries a selection that it starts on, and puts a paste down.
    Gesture(std::optional<Cell> ink, PasteMode mode) : ink_(ink), mode_(mode) {}

    void press(RunState& state, Point cell);
    void drag(RunState& state, Point cell);
    /// Starts a stroke, whatever is selected there.
    void begin_stroke(LifeDocument& document, Point cell);

private:
    enum class Kind { none, stroke, stretch, carry };

    void draw(LifeDocument& document, std::vector<Point> cells);

    std::optional<Cell> ink_;
    PasteMode mode_;
    Kind kind_ = Kind::none;
    Point anchor_; // A stretch started at this cell, and any other gesture last reached it.
    // The gesture's edits are one step of the history, unless another change comes between them.
    std::optional<int> last_revision_;
};

/// The rectangle that has those two cells in opposite corners.
Rect between(Point corner, Point opposite);

} // namespace damier::play
