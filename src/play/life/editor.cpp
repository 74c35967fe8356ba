#include "play/life/editor.hpp"

#include "core/text.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"

#include <damier/error.hpp>

#include <sstream>

namespace damier::play {

void LifeEditor::draw(std::vector<Point> cells) {
    last_edit_ = post_([cells = std::move(cells), stroke = stroke_](RunState& state) mutable {
        const Game& world = state.session.game();
        std::erase_if(cells,
                      [&](Point cell) { return !world.world().topology.area().contains(cell); });
        if (cells.empty()) return;
        if (const Cell first = world.cell(cells[0].x, cells[0].y);
            !stroke->started && first.is_alive() == stroke->ink.is_alive() &&
            first.is_viable() == stroke->ink.is_viable())
            stroke->ink = Cell::dead();
        state.session.edit(stroke->started, [&](Game& game) {
            for (const auto [x, y] : cells) game.set_cell(x, y, stroke->ink);
        });
        stroke->started = true;
    });
}

void LifeEditor::begin_stroke(Point cell, Cell pen) {
    select(std::nullopt);
    stroke_ = std::make_shared<Stroke>(Stroke{pen});
    stroke_end_ = cell;
    draw({cell});
}

void LifeEditor::extend_stroke(Point cell) {
    const Point from = std::exchange(stroke_end_, cell);
    const std::int64_t steps = std::max(std::abs(cell.x - from.x), std::abs(cell.y - from.y));
    // Further than any screen is wide, the view has jumped.
    if (!stroke_ || steps == 0 || steps > 10'000) return;
    std::vector<Point> line;
    for (std::int64_t step = 1; step <= steps; ++step) {
        const auto along = [&](std::int64_t start, std::int64_t end) {
            return start + floor_div((2 * (end - start) * step) + steps, 2 * steps);
        };
        line.push_back({along(from.x, cell.x), along(from.y, cell.y)});
    }
    draw(std::move(line));
}

void LifeEditor::select(std::optional<Rect> area) {
    put_down();
    selection_ = area;
}

Rect LifeEditor::selected() const {
    if (!selection()) throw Error(tr("nothing is selected"));
    return *selection();
}

Piece& LifeEditor::lift(const LifeFrame& frame) {
    if (piece_) return *piece_;
    piece_.emplace(frame.pattern, selected());
    piece_left_a_hole_ = true;
    // A running world has gone on since the frame, whose cells are the ones that were lifted.
    last_edit_ = post_([area = piece_->area(), seen = frame.pattern.generation](RunState& state) {
        state.pause();
        if (seen < state.session.game().generation()) {
            state.session.rewind(seen);
            state.session.step(seen - state.session.game().generation());
        }
        state.session.edit(false, [&](Game& game) { game.set_cells(Grid(area)); });
    });
    return *piece_;
}

void LifeEditor::put_down() {
    if (!piece_) return;
    selection_ = piece_->area();
    last_edit_ =
        post_([piece = std::move(*piece_), continued = piece_left_a_hole_](RunState& state) {
            std::uint64_t lost = 0;
            state.session.edit(continued, [&](Game& game) { lost = piece.put_down(game); });
            if (lost > 0)
                state.tell(Notice::Kind::news, tr_n("{} cell fell outside the world.",
                                                    "{} cells fell outside the world.", lost));
        });
    piece_.reset();
}

void LifeEditor::cancel() {
    if (piece_ && piece_left_a_hole_)
        last_edit_ = post_([](RunState& state) { state.session.undo(); });
    piece_.reset();
    selection_.reset();
}

void LifeEditor::erase(const LifeFrame& frame) {
    lift(frame);
    piece_.reset();
    selection_.reset();
}

std::string LifeEditor::copy_as_rle(const LifeFrame& frame) const {
    Piece cells = piece_ ? *piece_ : Piece(frame.pattern, selected());
    cells.move_to({});
    Pattern pattern;
    pattern.world = {frame.pattern.world.rule, {}, frame.pattern.world.ageing};
    life::Access::set_tree(pattern, cells.tree());
    std::ostringstream text;
    write_pattern(pattern, text);
    return text.str();
}

namespace {

/// Cells copied under a rule file come back, even if no search from here would find that file.
Pattern read_clipboard(std::string_view text, const Rule& rule) {
    const bool names_rule =
        life::RuleBody::of(rule).file &&
        text.find("rule = " + rule.to_string() + '\n') != std::string_view::npos;
    return parse_pattern(text, {.rule = names_rule ? std::optional(rule) : std::nullopt},
                         tr("the clipboard"));
}

} // namespace

Rule LifeEditor::paste(std::string_view text, Point middle, const World& world) {
    const Pattern pattern = read_clipboard(text, world.rule);
    const auto tree = life::Access::tree(pattern);
    life::check_world(world, life::cell_kinds(*tree));
    const auto box = life::bounds(*tree, life::Cells::stored);
    if (!box) throw Error(tr("the pattern in the clipboard is empty"));
    const auto area = to_rect(*box);
    if (!area)
        throw Error(tr("the pattern in the clipboard is too large to paste; open it instead"));
    Piece pasted(pattern, *area);
    pasted.move_to({middle.x - (area->width / 2), middle.y - (area->height / 2)});
    put_down();
    piece_ = std::move(pasted);
    piece_left_a_hole_ = false;
    post_(&RunState::pause);
    return pattern.world.rule;
}

} // namespace damier::play
