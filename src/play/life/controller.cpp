#include "play/life/controller.hpp"

#include "core/translate.hpp"
#include "core/unicode.hpp"
#include "life/formats/built_in.hpp"
#include "life/model/access.hpp"
#include "life/model/world.hpp"
#include "play/wording.hpp"

#include <damier/error.hpp>

#include <limits>

namespace damier::play {

LifeController::LifeController(const Host& host, const LifeLaunch& launch, LifeDisplay display)
    : host_(host), view_(std::move(display.view)),
      runner_(host, launch.pattern(view_.cells_at(display.usual_scale)), launch.options,
              launch.source, display.animates && launch.source.empty(), display.animates) {
    runner_.post([folders = launch.rule_folders](RunState& state) {
        state.session.set_rule_folders(folders);
    });
    if (!launch.notice.empty()) notices_.add(Notice::Kind::news, launch.notice);
    if (display.uses_preferences)
        preferences_.emplace(host.storage, [this](const std::string& warning) {
            notices_.add(Notice::Kind::warning, warning);
        });
    refresh();
    if (display.keeps_recovery_copy && runner_.keep_recovery_copy()) offer_recovery();
    if (display.driver) driver_ = display.driver(runner_);
}

LifeController::~LifeController() {
    if (!has_quit_) ending_.request_stop();
    attempt([&] { editor_.put_down(); });
    driver_.reset();
    runner_.close();
}

std::optional<Seconds> LifeController::pump(Seconds deadline, const Monitor& monitor) {
    const auto due = runner_.pump(deadline, monitor);
    refresh();
    return due;
}

void LifeController::finish(const Monitor& monitor) {
    constexpr Seconds never = std::numeric_limits<Seconds>::infinity();
    bool stopped = false;
    const Monitor carry_on = [&](double done) {
        stopped = stopped || !monitor(done);
        return !stopped;
    };
    while (pump(never, carry_on) && !stopped) continue;
    if (stopped) dispatch(LifeAction::stop);
    while (pump(never)) continue;
}

void LifeController::refresh() {
    auto [frame, notices] = driver_ ? driver_->take_news() : runner_.take_news();
    for (Notice& notice : notices) notices_.add(std::move(notice));
    const auto earlier = std::exchange(frame_, std::move(frame));
    if (frame_ == earlier) return;
    const bool is_new_world = !earlier || frame_->openings != earlier->openings;
    if (is_new_world) {
        populations_ = {};
        view_.hide_cursor();
    }
    if (is_new_world || (fit_after_ && frame_->last_task >= *fit_after_)) {
        fit_after_.reset();
        view_.fit(frame_->pattern);
    } else {
        view_.follow(frame_->pattern);
    }
    if (!earlier || frame_->source != earlier->source) remember_source();
    populations_.add(frame_->pattern.generation.to_double(), frame_->population.to_double());
    if (after_save_ && frame_->last_task >= after_save_->first) {
        const auto then = std::exchange(after_save_, std::nullopt)->second;
        if (!has_edits()) then();
    }
}

std::vector<std::string> LifeController::status(Detail detail) const {
    const bool brief = detail != Detail::whole;
    const World& world = frame_->pattern.world;
    const std::string& rule = world.rule.to_string();
    const std::string generation = abridged(frame_->pattern.generation);
    const std::string population = abridged(frame_->population);
    const std::string speed = speed_.to_string();
    std::vector<std::string> parts{
        brief ? tr("Gen {}", generation) : tr("Generation {}", generation),
        brief ? tr("Pop {}", population) : tr("Population {}", population),
        cyclic_status(is_cyclic(world)), ageing_status(world.ageing),
        frame_->target    ? tr("Going to {}, {}", abridged(*frame_->target), speed)
        : frame_->running ? tr("Running {}", speed)
                          : tr("Paused {}", speed)};
    if (detail != Detail::without_rule)
        parts.insert(parts.begin() + 2, rule.size() > 24 ? rule.substr(0, 21) + "..." : rule);
    return parts;
}

std::string LifeController::title() const {
    const std::string& name = frame_->pattern.description.name;
    if (std::ranges::count(life::built_in_patterns(), frame_->source, &life::BuiltIn::name) > 0)
        return printable(tr_marked(name.c_str()));
    const std::string file = frame_->source.substr(frame_->source.rfind('/') + 1);
    return printable(!name.empty() ? name : !file.empty() ? file : tr("Life"));
}

life::Raster LifeController::raster() const {
    const life::Viewport view = camera().viewport();
    life::Raster raster = life::rasterise(*life::Access::tree(frame_->pattern), view);
    if (editor_.piece()) {
        const life::Raster lifted = life::rasterise(editor_.piece()->tree(), view);
        std::ranges::transform(
            lifted.inks, raster.inks, raster.inks.begin(),
            [](life::Ink top, life::Ink under) { return top != life::dead_ink ? top : under; });
    }
    return raster;
}

Rect LifeController::world_dots() const {
    const Topology& topology = frame_->pattern.world.topology;
    Rect dots = camera().dots_of(*to_bounds(topology.area()));
    if (topology.width() == 0) dots = {-8, dots.y, camera().window().width + 16, dots.height};
    if (topology.height() == 0) dots = {dots.x, -8, dots.width, camera().window().height + 16};
    return dots;
}

void LifeController::attempt(const std::function<void()>& work) {
    notices_.clear();
    try {
        work();
        if (notices_.list().empty() && editor_.piece())
            notices_.add(Notice::Kind::guidance,
                         tr("Drag it into place; Enter or a click elsewhere puts it down."));
    } catch (const Error& error) {
        notices_.add(Notice::Kind::refusal, as_sentence(error.what()));
    }
}

void LifeController::guide(std::string text) {
    notices_.clear();
    notices_.add(Notice::Kind::guidance, std::move(text));
}

void LifeController::ask(LifeRequest::Kind kind, std::string text, const Answer& then) {
    request_ = {kind, std::move(text)};
    if (then)
        request_->answer = [this, then](const std::string& answer) {
            attempt([&] { then(answer); });
        };
}

int LifeController::send(LifeTask task) {
    LifeChannel& channel = driver_ ? *driver_ : runner_;
    channel.post([task = std::move(task), number = ++last_task_](RunState& state) {
        state.last_task = number;
        task(state);
    });
    return last_task_;
}

void LifeController::post(LifeTask task) {
    editor_.put_down();
    send(std::move(task));
}

void LifeController::post_paused(LifeTask task) {
    post([task = std::move(task)](RunState& state) {
        task(state);
        state.pause();
    });
}

void LifeController::head_for(std::function<BigInt(const BigInt&, const Speed&)> target) {
    post([target = std::move(target)](RunState& state) {
        const BigInt present = state.session.game().generation();
        const BigInt goal = target(state.target.value_or(present), state.speed);
        state.pause();
        if (goal < present) state.session.rewind(goal);
        state.target = goal;
    });
}

void LifeController::step(const BigInt& generations) {
    notices_.clear();
    head_for([generations](const BigInt& present, const Speed&) { return present + generations; });
}

void LifeController::go_to(std::string_view generation) {
    // It may be typed as it is shown, with a plain space for a narrow one.
    std::string digits = replace_all(std::string(generation), thousands_mark(), "");
    std::erase_if(digits, is_space);
    digits = replace_all(digits, decimal_mark(), ".");
    const int sign = digits.starts_with('+') ? 1 : digits.starts_with('-') ? -1 : 0;
    head_for([sign, count = parse_count(digits.substr(sign != 0 ? 1 : 0))](const BigInt& present,
                                                                           const Speed&) {
        return sign == 0 ? count : present + (count * sign);
    });
}

void LifeController::toggle_search() {
    post([](RunState& state) {
        if (state.search) return void(state.search->stop.request_stop());
        // A world that is running keeps its cores.
        const GameOptions& options = state.session.options();
        state.search = {state.session.game().pattern(),
                        {.threads = state.running ? 1 : options.threads, .memory = options.memory}};
        state.tell(Notice::Kind::progress, tr("Analysing; o again stops it."));
    });
}

void LifeController::randomise() {
    const Size size = view_.cells_at(camera().scale());
    const Point middle = view_.middle_cell();
    const Rect area{middle.x - (size.width / 2), middle.y - (size.height / 2), size.width,
                    size.height};
    post([area, seed = host_.fresh_seed()](RunState& state) {
        state.session.randomise(area, seed);
        state.target.reset();
    });
}

void LifeController::paste(std::string_view text) {
    const World& world = frame_->pattern.world;
    if (const Rule rule = editor_.paste(text, view_.middle_cell(), world); rule != world.rule)
        notices_.add(Notice::Kind::news, tr("What you pasted is meant for {}.", rule.to_string()));
}

void LifeController::perform(LifeAction action) {
    attempt([&] {
        if (!dispatch_file_action(action)) dispatch(action);
    });
}

void LifeController::dispatch(LifeAction action) {
    using enum LifeAction;
    using Ask = LifeRequest::Kind;
    const Pattern& pattern = frame_->pattern;
    const auto on_session = [](void (LifeSession::*call)()) {
        return [call](RunState& state) { (state.session.*call)(); };
    };
    const auto move_cursor = [&](Point by) {
        return view_.move_cursor(by, pattern.world.topology);
    };
    switch (action) {
    case undo:
        if (editor_.piece()) return editor_.cancel();
        return post_paused(on_session(&LifeSession::undo));
    case redo: return post_paused(on_session(&LifeSession::redo));
    case toggle_cell: return editor_.begin_stroke(move_cursor({}), Cell::alive());
    case toggle_non_viable: return editor_.begin_stroke(move_cursor({}), Cell::non_viable());
    case clear: return post_paused(on_session(&LifeSession::clear));
    case LifeAction::randomise: return this->randomise();
    case select_all: {
        const auto box = stored_bounds(pattern);
        return editor_.select(box ? to_rect(*box) : std::nullopt);
    }
    case cut:
    case copy:
        ask(Ask::write_clipboard, editor_.copy_as_rle(*frame_));
        if (action == cut) editor_.erase(*frame_);
        return;
    case LifeAction::paste:
        return ask(Ask::read_clipboard, {}, [this](const std::string& text) { this->paste(text); });
    case erase: return editor_.erase(*frame_);
    case rotate: return editor_.lift(*frame_).rotate();
    case flip_across:
    case flip_down: return editor_.lift(*frame_).flip(action == flip_across);
    case run:
        return post([](RunState& state) {
            state.running = !state.running && !state.target;
            state.target.reset();
        });
    case LifeAction::step:
        if (editor_.piece()) return editor_.put_down();
        return head_for(
            [](const BigInt& now, const Speed& speed) { return now + speed.generations_a_step(); });
    case step_back: return head_for([](const BigInt& now, const Speed&) { return now - 1; });
    case faster:
    case slower:
        speed_.change(action == faster ? 1 : -1);
        return void(send([speed = speed_](RunState& state) { state.speed = speed; }));
    case LifeAction::go_to:
        return ask(Ask::generation, {}, [this](const std::string& text) { this->go_to(text); });
    case reset: return post_paused(on_session(&LifeSession::reset));
    case stop:
        editor_.cancel();
        view_.hide_cursor();
        return post_paused([](RunState& state) {
            if (state.search) state.search->stop.request_stop();
        });
    case cyclic: return post(on_session(&LifeSession::toggle_cyclic));
    case ageing: return post(on_session(&LifeSession::toggle_ageing));
    case rule:
        return ask(Ask::rule, life::rule_string(pattern.world), [this](const std::string& text) {
            post([text](RunState& state) { state.session.set_rule(text, state.source); });
        });
    case analyse: return toggle_search();
    case zoom_in:
    case zoom_out: return camera().zoom(action == zoom_in ? 1 : -1);
    case fit:
        fit_after_ = frame_->last_task < last_task_ ? std::optional(last_task_) : std::nullopt;
        return view_.fit(pattern);
    case theme:
        if (preferences_) preferences_->toggle(&Preferences::dark_theme);
        return;
    case pan_left: return view_.pan({-1, 0}, pattern);
    case pan_right: return view_.pan({1, 0}, pattern);
    case pan_up: return view_.pan({0, -1}, pattern);
    case pan_down: return view_.pan({0, 1}, pattern);
    case cursor_left: return void(move_cursor({-1, 0}));
    case cursor_right: return void(move_cursor({1, 0}));
    case cursor_up: return void(move_cursor({0, -1}));
    case cursor_down: return void(move_cursor({0, 1}));
    case help: return ask(Ask::show_help);
    default: return;
    }
}

void LifeController::press(Tool tool, Point dot) {
    const auto cell = camera().cell_at(dot);
    const auto selected = editor_.selection();
    const bool too_small = tool != Tool::select && camera().viewport().zoom > 0;
    notices_.clear();
    if (tool != Tool::pan && cell && selected && selected->contains(*cell)) {
        grip_ = {Tool::select, *cell, Point{selected->x, selected->y}};
    } else if (tool == Tool::pan || !cell || too_small) {
        grip_ = {Tool::pan, dot};
    } else if (tool == Tool::select || selected) {
        editor_.select(std::nullopt);
        if (tool == Tool::select) grip_ = {tool, *cell};
    } else {
        editor_.begin_stroke(*cell, tool == Tool::draw ? Cell::alive() : Cell::non_viable());
        grip_ = {tool, *cell};
    }
}

void LifeController::drag(Point dot) {
    if (!grip_) return;
    const Point anchor = grip_->anchor;
    if (grip_->tool == Tool::pan) {
        grip_->anchor = dot;
        return camera().pan({anchor.x - dot.x, anchor.y - dot.y});
    }
    const auto cell = camera().cell_at(dot);
    if (!cell) return;
    if (grip_->tool != Tool::select) return editor_.extend_stroke(*cell);
    if (!grip_->carried)
        return editor_.select(
            enclosing(Rect{anchor.x, anchor.y, 1, 1}, Rect{cell->x, cell->y, 1, 1}));
    attempt([&] {
        editor_.lift(*frame_).move_to(
            {grip_->carried->x + cell->x - anchor.x, grip_->carried->y + cell->y - anchor.y});
    });
}

} // namespace damier::play
