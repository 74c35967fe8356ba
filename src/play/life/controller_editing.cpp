// The part of LifeController that draws, selects and pastes, by key and by mouse.

#include "play/life/controller.hpp"

#include "core/unicode.hpp"
#include "life/formats/load.hpp"
#include "life/rules/body.hpp"

#include <damier/error.hpp>

namespace damier::play {

bool LifeController::works_on_the_frame(LifeAction action) const {
    using enum LifeAction;
    constexpr std::array readers{
        select_all,        shrink_selection,   cut,        copy,        erase,    rotate,
        flip_across,       flip_down,          nudge_left, nudge_right, nudge_up, nudge_down,
        advance_selection, step_selection_back};
    return !editor_.piece() && std::ranges::count(readers, action) > 0;
}

bool LifeController::dispatch_edit(LifeAction action) {
    using enum LifeAction;
    const auto nudge = [&](std::int64_t dx, std::int64_t dy) {
        // Zoomed out, a single cell would not show.
        const int zoom = std::min(camera().viewport().zoom, 56);
        editor_.lift(*frame_);
        editor_.move_piece({dx << zoom, dy << zoom});
    };
    switch (action) {
    case toggle_cell: editor_.begin_stroke(move_cursor({}), Cell::in_state(pen())); break;
    case toggle_non_viable: editor_.begin_stroke(move_cursor({}), Cell::non_viable()); break;
    case next_state: set_pen((pen() % (frame_->pattern.world.rule.states() - 1)) + 1); break;
    case previous_state:
        set_pen(pen() > 1 ? pen() - 1 : frame_->pattern.world.rule.states() - 1);
        break;
    case cursor_left: move_cursor({-1, 0}); break;
    case cursor_right: move_cursor({1, 0}); break;
    case cursor_up: move_cursor({0, -1}); break;
    case cursor_down: move_cursor({0, 1}); break;
    case mark: toggle_mark(); break;
    case select_all: {
        const auto box = stored_bounds(frame_->pattern);
        editor_.select(box ? to_rect(*box) : std::nullopt);
        break;
    }
    case shrink_selection: editor_.shrink(*frame_); break;
    case cut:
    case copy:
        request_ = {.kind = LifeRequest::Kind::write_clipboard,
                    .text = editor_.copy_as_rle(*frame_)};
        if (action == cut) editor_.erase(*frame_);
        break;
    case LifeAction::paste:
        read_clipboard([this](const std::string& text) { paste_text(text); });
        break;
    case LifeAction::paste_mode:
        set_paste_mode(static_cast<PasteMode>((static_cast<int>(editor_.paste_mode) + 1) % 3));
        break;
    case erase: editor_.erase(*frame_); break;
    case rotate: editor_.lift(*frame_).turn(life::quarter_turn_right); break;
    case flip_across: editor_.lift(*frame_).turn(life::flips_columns); break;
    case flip_down: editor_.lift(*frame_).turn(life::flips_rows); break;
    case nudge_left: nudge(-1, 0); break;
    case nudge_right: nudge(1, 0); break;
    case nudge_up: nudge(0, -1); break;
    case nudge_down: nudge(0, 1); break;
    case advance_selection: editor_.lift(*frame_).advance(); break;
    case step_selection_back: editor_.lift(*frame_).step_back(); break;
    case advance_outside: editor_.advance_outside(); break;
    case fill_selection:
        static_cast<void>(editor_.selected());
        ask(fill_form(editor_.fill, [this](const Fill& fill) {
            fill.check(editor_.selected());
            editor_.fill = fill;
            editor_.fill_selection(host_.fresh_seed());
        }));
        break;
    default: return false;
    }
    return true;
}

Point LifeController::move_cursor(Point by) {
    const Point cursor = view_.move_cursor(by, frame_->pattern.world.topology);
    pointed_ = cursor;
    if (mark_)
        editor_.select(enclosing(Rect{mark_->x, mark_->y, 1, 1}, Rect{cursor.x, cursor.y, 1, 1}));
    return cursor;
}

void LifeController::toggle_mark() {
    if (std::exchange(mark_, std::nullopt)) return;
    mark_ = move_cursor({});
    move_cursor({});
    notices_.add(Notice::Kind::guidance, tr("Move the cursor with i j k l to select."));
}

int LifeController::pen() const { return pen_ < frame_->pattern.world.rule.states() ? pen_ : 1; }

void LifeController::set_pen(int state) {
    const Rule& rule = frame_->pattern.world.rule;
    pen_ = std::clamp(state, 0, rule.states() - 1);
    guide(tr("Drawing state {}: {}.", pen_, printable(rule.state_name(pen_))));
}

void LifeController::set_paste_mode(PasteMode mode) {
    editor_.paste_mode = mode;
    guide(mode == PasteMode::add ? tr("OR: a paste adds its cells to those under it.")
          : mode == PasteMode::toggle
              ? tr("XOR: where a paste meets a cell, both go.")
              : tr("Copy: a paste replaces all that is under its rectangle."));
}

void LifeController::take_up(const Pattern& pattern) {
    mark_.reset();
    const World& world = frame_->pattern.world;
    const std::string losses =
        editor_.paste(pattern, pointed_ ? *pointed_ : view_.middle_cell(), *frame_);
    if (pattern.world.rule != world.rule)
        notices_.add(Notice::Kind::news,
                     tr("What you pasted is meant for {}.", pattern.world.rule.to_string()));
    if (!losses.empty()) notices_.add(Notice::Kind::warning, losses);
}

void LifeController::paste_text(const std::string& text) {
    attempt([&] {
        // Cells copied under a rule file come back, even if no search from here would find that
        // file.
        const Rule& rule = frame_->pattern.world.rule;
        const bool names_rule = life::RuleBody::of(rule).file &&
                                text.find("rule = " + rule.to_string() + '\n') != std::string::npos;
        take_up(life::parse_bytes(host_.storage, text, tr("the clipboard"),
                                  {.rule = names_rule ? std::optional(rule) : std::nullopt,
                                   .rule_folders = {rule_folders_.begin(), rule_folders_.end()}}));
    });
}

void LifeController::stamp(const std::string& source) {
    attempt([&] {
        take_up(life::open_stored(host_.storage, source,
                                  {.rule_folders = {rule_folders_.begin(), rule_folders_.end()}}));
    });
}

void LifeController::hover(std::optional<Point> dot) {
    const auto before = std::exchange(pointed_, dot ? camera().cell_at(*dot) : std::nullopt);
    if (!pointed_ || !editor_.is_pasting()) return;
    // Keeping to the pointer's movement, rather than its place, keeps what was nudged.
    const Rect area = editor_.piece()->area();
    const Point from =
        before.value_or(Point{area.x + (area.width / 2), area.y + (area.height / 2)});
    editor_.move_piece({pointed_->x - from.x, pointed_->y - from.y});
}

void LifeController::press(Tool tool, Point dot) {
    if (tool == Tool::secondary) tool = is_teaching_world() ? Tool::non_viable : Tool::pan;
    notices_.clear();
    mark_.reset();
    if (tool != Tool::pan && editor_.is_pasting()) {
        hover(dot);
        editor_.put_down();
        return editor_.select(std::nullopt);
    }
    const auto cell = camera().cell_at(dot);
    const auto selected = editor_.selection();
    const bool too_small = tool != Tool::select && camera().viewport().zoom > 0;
    if (tool != Tool::pan && cell && selected && selected->contains(*cell)) {
        grip_ = {Tool::select, *cell, true};
    } else if (tool == Tool::pan || !cell || too_small) {
        grip_ = {Tool::pan, dot};
    } else if (tool == Tool::select || selected) {
        editor_.select(std::nullopt);
        if (tool == Tool::select) grip_ = {tool, *cell};
    } else {
        editor_.begin_stroke(*cell,
                             tool == Tool::draw ? Cell::in_state(pen()) : Cell::non_viable());
        grip_ = {tool, *cell};
    }
}

void LifeController::drag(Point dot) {
    if (!grip_) return hover(dot);
    const Point anchor = grip_->anchor;
    if (grip_->tool == Tool::pan) {
        grip_->anchor = dot;
        view_.stop_auto_fit();
        return camera().pan({anchor.x - dot.x, anchor.y - dot.y});
    }
    const auto cell = pointed_ = camera().cell_at(dot);
    if (!cell) return;
    if (grip_->tool != Tool::select) return editor_.extend_stroke(*cell);
    if (!grip_->carries)
        return editor_.select(
            enclosing(Rect{anchor.x, anchor.y, 1, 1}, Rect{cell->x, cell->y, 1, 1}));
    if (!editor_.piece() && frame_->last_task < last_task_) return;
    grip_->anchor = *cell;
    attempt([&] {
        editor_.lift(*frame_);
        editor_.move_piece({cell->x - anchor.x, cell->y - anchor.y});
    });
}

} // namespace damier::play
