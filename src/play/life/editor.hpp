#pragma once

#include "play/life/fill.hpp"
#include "play/life/piece.hpp"
#include "play/life/runner.hpp"

namespace damier::play {

/// Drawing, and the selection. It works from the latest frame, and sends its changes to the runner.
/// What does not apply throws Error with the reason.
class LifeEditor {
public:
    /// `post` returns the number that a frame has once it shows that task.
    explicit LifeEditor(std::function<int(LifeTask)> post) : post_(std::move(post)) {}

    /// Whether `frame` shows every edit so far, and nothing is lifted.
    [[nodiscard]] bool is_settled(const LifeFrame& frame) const {
        return !piece_ && frame.last_task >= last_edit_;
    }

    /// Starts a stroke that draws `pen`, or erases if that kind of cell is there already.
    void begin_stroke(Point cell, Cell pen);
    /// Carries the stroke on in a straight line.
    void extend_stroke(Point cell);

    [[nodiscard]] std::optional<Rect> selection() const {
        return piece_ ? piece_->area() : selection_;
    }
    [[nodiscard]] const std::optional<Piece>& piece() const { return piece_; }
    /// Throws Error if nothing is selected.
    [[nodiscard]] Rect selected() const;
    /// Whether the piece came from outside the world.
    [[nodiscard]] bool is_pasting() const { return piece_ && !piece_left_a_hole_; }
    /// Puts down anything that is lifted.
    void select(std::optional<Rect> area);
    /// Shrinks the selection to the box around its cells.
    void shrink(const LifeFrame& frame);
    void describe(const Description& description);
    void fill_selection(std::uint64_t seed);
    /// Advances the rest of the world by a generation, as if the selection were empty. The counter
    /// stays.
    void advance_outside();

    /// The selected cells, lifted so that they can be moved and turned.
    Piece& lift(const LifeFrame& frame);
    void move_piece(Point by);
    void put_down();
    /// Returns what was lifted to where it was, and drops what was pasted.
    void cancel();
    void erase(const LifeFrame& frame);
    [[nodiscard]] std::string copy_as_rle(const LifeFrame& frame) const;
    /// Lifts `pattern`, with its middle at `middle`. Returns what was lost in converting its
    /// states.
    std::string paste(Pattern pattern, Point middle, const LifeFrame& frame);

    PasteMode paste_mode = PasteMode::add;
    Fill fill;

private:
    /// The runner's side of a stroke, since only it knows what is under the first cell.
    struct Stroke {
        Cell ink;
        bool started = false;
    };

    void draw(std::vector<Point> cells);

    std::function<int(LifeTask)> post_;
    int last_edit_ = 0;
    std::shared_ptr<Stroke> stroke_;
    Point stroke_end_;
    std::optional<Rect> selection_;
    std::optional<Piece> piece_;
    bool piece_left_a_hole_ = false;
};

} // namespace damier::play
