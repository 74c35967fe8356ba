// The part of LifeController that draws, selects and pastes, by key and by mouse.

#include "play/life/controller.hpp"

#include "core/unicode.hpp"
#include "life/formats/load.hpp"
#include "life/rules/body.hpp"
#include "play/life/editing.hpp"
#include "play/life/searching.hpp"

#include <damier/error.hpp>

namespace damier::play {
namespace {

Rect selected_in(const LifeFrame& frame) {
    if (!frame.selection) throw Error(tr("nothing is selected"));
    return *frame.selection;
}

} // namespace

bool LifeController::dispatch_edit(LifeAction action) {
    using enum LifeAction;
    const auto nudge = [&](std::int64_t dx, std::int64_t dy) {
        // Zoomed out, a single cell would not show.
        const int zoom = std::min(camera().viewport().zoom, 56);
        edit_lifted([by = Point{dx << zoom, dy << zoom}](Piece& piece) { piece.move_by(by); });
    };
    const auto turn = [&](unsigned way) { edit_lifted([way](Piece& piece) { piece.turn(way); }); };
    const auto toggle = [&](Cell ink) {
        send_edit([ink, cell = move_cursor({})](RunState& state) {
            Gesture(ink, {}).begin_stroke(state.document, cell);
        });
    };
    switch (action) {
    case toggle_cell: toggle(Cell::in_state(pen())); break;
    case toggle_non_viable: toggle(Cell::non_viable()); break;
    case next_state: set_pen((pen() % (frame_->pattern.world.rule.states() - 1)) + 1); break;
    case previous_state:
        set_pen(pen() > 1 ? pen() - 1 : frame_->pattern.world.rule.states() - 1);
        break;
    case cursor_left: move_cursor({-1, 0}); break;
    case cursor_right: move_cursor({1, 0}); break;
    case cursor_up: move_cursor({0, -1}); break;
    case cursor_down: move_cursor({0, 1}); break;
    case mark: toggle_mark(); break;
    case select_all: send([](RunState& state) { select_all_cells(state.document); }); break;
    case shrink_selection: send([](RunState& state) { shrink_to_cells(state.document); }); break;
    case cut:
    case copy: copy_selection(action == cut); break;
    case LifeAction::paste:
        read_clipboard([this](const std::string& text) { paste_text(text); });
        break;
    case LifeAction::paste_mode:
        set_paste_mode(static_cast<PasteMode>((static_cast<int>(paste_mode_) + 1) % 3));
        break;
    case erase:
        send_edit([](RunState& state) {
            state.document.erase();
            state.pause();
        });
        break;
    case rotate: turn(life::quarter_turn_right); break;
    case flip_across: turn(life::flips_columns); break;
    case flip_down: turn(life::flips_rows); break;
    case nudge_left: nudge(-1, 0); break;
    case nudge_right: nudge(1, 0); break;
    case nudge_up: nudge(0, -1); break;
    case nudge_down: nudge(0, 1); break;
    case advance_selection: edit_lifted(&Piece::advance); break;
    case step_selection_back: edit_lifted(&Piece::step_back); break;
    case advance_outside:
        send_edit([](RunState& state) {
            advance_unselected(state.document);
            state.pause();
        });
        break;
    case fill_selection:
        ask(fill_form(fill_, [this, area = selected_in(*frame_)](const Fill& fill) {
            fill.check(area);
            fill_ = fill;
            send_edit([fill, seed = host_.fresh_seed()](RunState& state) {
                fill_selected(state.document, fill, seed);
            });
        }));
        break;
    case find_parent:
    case complete_still_life:
        send_edit([action](RunState& state) {
            search_selection(state, action == find_parent ? SelectionSearch::parent
                                                          : SelectionSearch::still_life);
        });
        break;
    case run_script:
        ask(script_form(host_, last_script_, view_.middle_cell(),
                        [this](const ScriptChoice& choice, LifeTask start) {
                            last_script_ = choice;
                            send_edit(std::move(start));
                        }));
        break;
    default: return false;
    }
    return true;
}

void LifeController::edit_lifted(const std::function<void(Piece&)>& change) {
    send_edit([change, mode = paste_mode_](RunState& state) {
        state.document.edit_lifted(false, mode, [&](Lifted& lifted) { change(lifted.piece); });
        state.pause();
    });
}

void LifeController::copy_selection(bool erases) {
    const Piece cells =
        frame_->lifted ? frame_->lifted->piece : Piece(frame_->pattern, selected_in(*frame_));
    request_ = {.kind = LifeRequest::Kind::write_clipboard, .text = as_clipboard_text(cells)};
    if (!erases) return;
    // A running world has gone on since the frame, whose cells are the ones that were copied.
    send_edit([seen = frame_->pattern.generation](RunState& state) {
        LifeDocument& document = state.document;
        state.pause();
        if (seen < document.game().generation()) {
            document.rewind(seen);
            document.step(seen - document.game().generation());
        }
        document.erase();
    });
}

Point LifeController::move_cursor(Point by) {
    const Point cursor = view_.move_cursor(by, frame_->pattern.world.topology);
    pointed_ = cursor;
    if (mark_)
        send([area = between(*mark_, cursor)](RunState& state) { state.document.select(area); });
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
    paste_mode_ = mode;
    send([mode](RunState& state) {
        if (state.document.lifted())
            state.document.edit_lifted(false, mode, [&](Lifted& lifted) { lifted.mode = mode; });
    });
    guide(mode == PasteMode::add ? tr("OR: a paste adds its cells to those under it.")
          : mode == PasteMode::toggle
              ? tr("XOR: where a paste meets a cell, both go.")
              : tr("Copy: a paste replaces all that is under its rectangle."));
}

void LifeController::take_up(const Pattern& pattern) {
    mark_.reset();
    const World& world = frame_->pattern.world;
    ReadyPaste ready = prepare_paste(pattern, frame_->pattern);
    const Point middle = pointed_ ? *pointed_ : view_.middle_cell();
    const Rect area = ready.piece.area();
    ready.piece.move_to({middle.x - (area.width / 2), middle.y - (area.height / 2)});
    send_edit([piece = ready.piece, mode = paste_mode_](RunState& state) {
        state.document.paste(piece, mode);
        state.pause();
    });
    last_paste_ = last_task_;
    if (pattern.world.rule != world.rule)
        notices_.add(Notice::Kind::news,
                     tr("What you pasted is meant for {}.", pattern.world.rule.to_string()));
    if (!ready.losses.empty()) notices_.add(Notice::Kind::warning, ready.losses);
}

// A paste replaces nothing until it is put down, so a doubt about it is only a warning.
ReadOptions LifeController::paste_options() {
    return {.on_warning =
                [this](const std::string& text) { notices_.add(Notice::Kind::warning, text); },
            .rule_folders = {rule_folders_.begin(), rule_folders_.end()},
            .lossy = true};
}

void LifeController::paste_text(const std::string& text) {
    attempt([&] {
        // Cells copied under a rule file come back, even if no search from here would find that
        // file.
        const Rule& rule = frame_->pattern.world.rule;
        const bool names_rule = life::RuleBody::of(rule).file &&
                                text.find("rule = " + rule.to_string() + '\n') != std::string::npos;
        ReadOptions options = paste_options();
        if (names_rule) options.rule = rule;
        take_up(life::parse_bytes(host_.storage, text, tr("the clipboard"), options));
    });
}

void LifeController::stamp(const std::string& source) {
    attempt([&] { take_up(life::open_stored(host_.storage, source, paste_options())); });
}

void LifeController::hover(std::optional<Point> dot) {
    const auto before = std::exchange(pointed_, dot ? camera().cell_at(*dot) : std::nullopt);
    if (!pointed_ || pointed_ == before || !may_be_pasting()) return;
    send([before, now = *pointed_](RunState& state) {
        if (!state.document.is_pasting()) return;
        state.is_mid_gesture = true;
        state.document.edit_lifted(true, {}, [&](Lifted& paste) {
            // Keeping to the pointer's movement, rather than its place, keeps what was nudged.
            const Rect area = paste.piece.area();
            const Point from =
                before.value_or(Point{area.x + (area.width / 2), area.y + (area.height / 2)});
            paste.piece.move_by({now.x - from.x, now.y - from.y});
        });
    });
}

void LifeController::press(Tool tool, Point dot) {
    if (tool == Tool::secondary) tool = is_teaching_world() ? Tool::non_viable : Tool::pan;
    notices_.clear();
    mark_.reset();
    release();
    const auto cell = camera().cell_at(dot);
    // Where a pixel is several cells nothing can be drawn, but what is lifted can still be moved.
    if (tool != Tool::pan && tool != Tool::select && cell && camera().viewport().zoom > 0)
        tool = may_be_pasting() || (selection() && selection()->contains(*cell)) ? Tool::select
                                                                                 : Tool::pan;
    if (tool == Tool::pan || !cell) {
        panned_from_ = dot;
        return;
    }
    hover(dot);
    std::optional<Cell> ink;
    if (tool != Tool::select) ink = tool == Tool::draw ? Cell::in_state(pen()) : Cell::non_viable();
    gesture_ = std::make_shared<Gesture>(ink, paste_mode_);
    send([gesture = gesture_, at = *cell](RunState& state) { gesture->press(state, at); });
    if (ink) last_edit_ = last_task_;
}

void LifeController::drag(Point dot) {
    if (panned_from_) {
        const Point from = *std::exchange(panned_from_, dot);
        view_.stop_auto_fit();
        return camera().pan({from.x - dot.x, from.y - dot.y});
    }
    if (!gesture_) return hover(dot);
    pointed_ = camera().cell_at(dot);
    if (pointed_)
        send([gesture = gesture_, to = *pointed_](RunState& state) { gesture->drag(state, to); });
}

void LifeController::release() {
    panned_from_.reset();
    // Any task that does not say otherwise ends a gesture.
    if (std::exchange(gesture_, nullptr) || is_pasting()) send([](RunState&) {});
}

} // namespace damier::play
