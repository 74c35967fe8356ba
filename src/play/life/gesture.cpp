#include "play/life/gesture.hpp"

namespace damier::play {
namespace {

/// The cells after `from` on the straight way to `to`.
std::vector<Point> line_of_cells(Point from, Point to) {
    const std::int64_t steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    std::vector<Point> line;
    // A move that is longer than any screen is wide means that the view has jumped.
    if (steps > 10'000) return line;
    for (std::int64_t step = 1; step <= steps; ++step) {
        const auto along = [&](std::int64_t start, std::int64_t end) {
            return start + floor_div((2 * (end - start) * step) + steps, 2 * steps);
        };
        line.push_back({along(from.x, to.x), along(from.y, to.y)});
    }
    return line;
}

} // namespace

Rect between(Point corner, Point opposite) {
    return enclosing(Rect{corner.x, corner.y, 1, 1}, Rect{opposite.x, opposite.y, 1, 1});
}

void Gesture::press(RunState& state, Point cell) {
    LifeDocument& document = state.document;
    const auto selected = document.selection();
    anchor_ = cell;
    if (document.is_pasting()) {
        document.select(std::nullopt);
    } else if (selected && selected->contains(cell)) {
        kind_ = Kind::carry;
    } else if (!ink_ || selected) {
        document.select(std::nullopt);
        kind_ = ink_ ? Kind::none : Kind::stretch;
    } else {
        begin_stroke(document, cell);
        state.is_mid_gesture = true;
    }
}

void Gesture::begin_stroke(LifeDocument& document, Point cell) {
    document.select(std::nullopt);
    kind_ = Kind::stroke;
    draw(document, {cell});
}

void Gesture::drag(RunState& state, Point cell) {
    LifeDocument& document = state.document;
    state.is_mid_gesture = true;
    if (kind_ == Kind::stretch) return document.select(between(anchor_, cell));
    const Point from = std::exchange(anchor_, cell);
    if (kind_ == Kind::stroke) return draw(document, line_of_cells(from, cell));
    if (kind_ != Kind::carry || cell == from || !document.selection()) return;
    state.pause();
    document.edit_lifted(last_revision_ == document.revision(), mode_, [&](Lifted& lifted) {
        lifted.piece.move_by({cell.x - from.x, cell.y - from.y});
    });
    last_revision_ = document.revision();
}

void Gesture::draw(LifeDocument& document, std::vector<Point> cells) {
    const Rect world = document.game().world().topology.area();
    std::erase_if(cells, [&](Point cell) { return !world.contains(cell); });
    if (cells.empty()) return;
    if (const Cell first = document.game().cell(cells[0].x, cells[0].y);
        !last_revision_ && first.state() == ink_->state() && first.is_viable() == ink_->is_viable())
        ink_ = Cell::dead();
    document.edit(last_revision_ == document.revision(), [&](Game& game) {
        for (const auto [x, y] : cells) game.set_cell(x, y, *ink_);
    });
    last_revision_ = document.revision();
}

} // namespace damier::play
