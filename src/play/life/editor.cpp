#include "play/life/editor.hpp"

#include "core/text.hpp"
#include "life/model/access.hpp"
#include "life/model/conversion.hpp"
#include "life/model/tree_algebra.hpp"
#include "life/model/tree_queries.hpp"
#include "life/model/tree_transforms.hpp"
#include "play/life/view.hpp"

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
            !stroke->started && first.state() == stroke->ink.state() &&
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
        state.session.replace_cells(
            false, [&](const Pattern& world) { return outside(*life::Access::tree(world), area); });
    });
    return *piece_;
}

void LifeEditor::shrink(const LifeFrame& frame) {
    const auto box = stored_bounds((piece_ ? *piece_ : Piece(frame.pattern, selected())).pattern());
    if (!box) throw Error(tr("the selection has no cells"));
    select(to_rect(*box));
}

void LifeEditor::describe(const Description& description) {
    put_down();
    last_edit_ = post_([description](RunState& state) { state.session.describe(description); });
}

void LifeEditor::fill_selection(std::uint64_t seed) {
    put_down();
    last_edit_ = post_([how = fill, area = selected(), seed](RunState& state) {
        state.session.replace_cells(false, [&](const Pattern& world) {
            return overlaid(outside(*life::Access::tree(world), area), how.cells(area, seed),
                            life::Overlay::either);
        });
    });
}

void LifeEditor::advance_outside() {
    put_down();
    last_edit_ = post_([area = selected()](RunState& state) {
        state.pause();
        state.session.replace_cells(false, [&](Pattern world) {
            const Piece inside(world, area);
            life::Access::set_tree(world, outside(*life::Access::tree(world), area));
            Game rest(world, state.session.options());
            rest.update();
            return inside.laid_on(rest.pattern(), PasteMode::add);
        });
    });
}

void LifeEditor::move_piece(Point by) {
    const Rect area = piece_->area();
    if (const auto corner = to_rect({BigInt(area.x) + by.x, BigInt(area.y) + by.y, 0, 0}))
        piece_->move_to({corner->x, corner->y});
}

void LifeEditor::put_down() {
    if (!piece_) return;
    selection_ = piece_->area();
    last_edit_ = post_([piece = std::move(*piece_), mode = paste_mode,
                        continued = piece_left_a_hole_](RunState& state) {
        state.session.replace_cells(continued, [&](const Pattern& world) {
            life::CellTree cells = piece.laid_on(world, mode);
            if (const auto inside = cropped(cells, world.world.topology)) {
                state.tell(Notice::Kind::news, tr_n("{} cell fell outside the world.",
                                                    "{} cells fell outside the world.",
                                                    population(cells, life::Cells::stored) -
                                                        population(*inside, life::Cells::stored)));
            }
            return cells;
        });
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
    Pattern pattern = cells.pattern();
    pattern.generation = 0;
    // RLE spells out every cell, where macrocell lists each repeated square once.
    constexpr int most_spelled_out = 10'000'000;
    std::ostringstream text;
    write_pattern(
        pattern, text,
        {.format = cells.population() > most_spelled_out ? Format::macrocell : Format::rle});
    return text.str();
}

std::string LifeEditor::paste(Pattern pattern, Point middle, const LifeFrame& frame) {
    const World& world = frame.pattern.world;
    auto conversion = converted(*life::Access::tree(pattern), pattern.world.rule, world.rule);
    if (conversion) life::Access::set_tree(pattern, std::move(conversion->cells));
    pattern.world = {world.rule, {}, world.ageing};
    pattern.generation = frame.pattern.generation;
    life::fit_to_world(pattern, 0);
    const auto box = stored_bounds(pattern);
    if (!box) throw Error(tr("there are no cells to paste"));
    const auto area = to_rect(*box);
    if (!area) throw Error(tr("that is too large to paste; open it instead"));
    Piece pasted(pattern, *area);
    pasted.move_to({middle.x - (area->width / 2), middle.y - (area->height / 2)});
    if (!is_pasting()) put_down();
    piece_ = std::move(pasted);
    piece_left_a_hole_ = false;
    post_(&RunState::pause);
    return conversion ? conversion->losses : "";
}

} // namespace damier::play
