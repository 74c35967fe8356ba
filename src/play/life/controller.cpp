#include "play/life/controller.hpp"

#include "core/platform/atomic_file.hpp"
#include "core/random.hpp"
#include "core/unicode.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"
#include "life/picture/render.hpp"
#include "play/wording.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

namespace damier::play {
namespace {

using Desk = LifeRunner::Desk;

constexpr std::string_view analysing_message = "Analysing; o again stops it.";

Size cells_in_view(const Camera& camera, int scale) {
    const Rect screen = camera.window();
    return {std::max<std::int64_t>(1, screen.width / scale),
            std::max<std::int64_t>(1, screen.height / scale)};
}

std::optional<Bounds> stored_bounds(const Pattern& pattern) {
    return life::bounds(*life::Access::tree(pattern), life::Cells::stored);
}

} // namespace

LifeController::LifeController(const LifeLaunch& launch, Camera camera, int usual_scale,
                               int closest_fit, std::function<void()> wake)
    : camera_(std::move(camera)), closest_fit_(closest_fit),
      worker_(launch.pattern(cells_in_view(camera_, usual_scale)), launch.options, launch.source,
              launch.source.empty(), std::move(wake)),
      message_(launch.notice), analyst_(worker_, launch.options.memory) {
    refresh();
}

void LifeController::refresh() {
    auto [frame, notices] = worker_.take_news();
    // They add up until the next key, so that a warning is not replaced by the news of a save.
    for (const std::string& notice : notices) {
        if (message_ == analysing_message) message_.clear();
        message_ += (message_.empty() ? "" : message_.ends_with('.') ? " " : ". ") + notice;
    }
    const bool is_new_world = !frame_ || frame->openings != frame_->openings;
    frame_ = std::move(frame);
    if (is_new_world) {
        populations_ = {};
        cursor_.reset();
    }
    if (is_new_world || (fit_after_ && frame_->tasks_done >= *fit_after_)) fit();
    populations_.add(frame_->pattern.generation.to_double(), frame_->population.to_double());
}

std::vector<std::string> LifeController::status(bool brief) const {
    const World& world = frame_->pattern.world;
    const std::string& rule = world.rule.to_string();
    std::string state = frame_->running ? "Running " : "Paused ";
    if (frame_->target) state = "Going to " + abridged(*frame_->target) + ", ";
    return {(brief ? "Gen " : "Generation ") + abridged(frame_->pattern.generation),
            (brief ? "Pop " : "Population ") + abridged(frame_->population),
            rule.size() > 24 ? rule.substr(0, 21) + "..." : rule,
            fmt::format("Cyclic: {}", on_or_off(is_cyclic(world))),
            fmt::format("Ageing: {}", on_or_off(world.ageing)),
            state + speed_.to_string()};
}

std::string LifeController::title() const {
    const std::string& name = frame_->pattern.description.name;
    const std::string file = std::filesystem::path(frame_->source).filename();
    return printable(!name.empty() ? name : !file.empty() ? file : "Life");
}

life::Raster LifeController::raster() const {
    const life::Viewport view = camera_.viewport();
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
    Rect dots = camera_.dots_of(*to_bounds(topology.area()));
    if (topology.width() == 0) dots = {-8, dots.y, camera_.window().width + 16, dots.height};
    if (topology.height() == 0) dots = {dots.x, -8, dots.width, camera_.window().height + 16};
    return dots;
}

void LifeController::attempt(const std::function<void()>& work) {
    message_.clear();
    try {
        work();
        if (message_.empty() && editor_.piece())
            message_ = "Drag it into place; Enter or a click elsewhere puts it down.";
    } catch (const Error& error) {
        message_ = as_sentence(error.what());
    }
}

void LifeController::post(LifeRunner::Task task) {
    message_.clear();
    editor_.put_down();
    worker_.post(std::move(task));
}

void LifeController::post_paused(LifeRunner::Task task) {
    post([task = std::move(task)](Desk& desk) {
        task(desk);
        desk.pause();
    });
}

void LifeController::head_for(std::function<BigInt(const BigInt&, const Speed&)> target) {
    post([target = std::move(target)](Desk& desk) {
        const BigInt present = desk.session.game().generation();
        const BigInt goal = target(desk.target.value_or(present), desk.speed);
        desk.pause();
        if (goal < present) desk.session.rewind(goal);
        // A short way is gone at once, so that the next key acts on where it leads.
        constexpr double brief = 0.02;
        const Stopwatch stopwatch;
        if (!desk.session.step(goal - desk.session.game().generation(),
                               [&](double) { return stopwatch.seconds() < brief; }))
            desk.target = goal;
    });
}

void LifeController::go_to(std::string_view generation) {
    attempt([&] {
        std::string digits(trim(generation));
        std::erase(digits, ',');
        const int sign = digits.starts_with('+') ? 1 : digits.starts_with('-') ? -1 : 0;
        head_for([sign, count = parse_count(digits.substr(sign != 0 ? 1 : 0))](
                     const BigInt& present, const Speed&) {
            return sign == 0 ? count : present + (count * sign);
        });
    });
}

void LifeController::set_rule(std::string text) {
    post([text = std::move(text)](Desk& desk) { desk.session.set_rule(text); });
}

void LifeController::open(std::string source) {
    editor_.select(std::nullopt);
    post_paused([source = std::move(source)](Desk& desk) {
        desk.session.open(source);
        desk.source = source;
        ++desk.openings;
    });
}

void LifeController::open_text(std::string text, std::string name) {
    editor_.select(std::nullopt);
    post_paused([text = std::move(text), name = std::move(name)](Desk& desk) {
        desk.session.open_text(text, name);
        desk.source.clear();
        ++desk.openings;
    });
}

void LifeController::save(std::string path) {
    post([path = std::move(path), this](Desk& desk) {
        desk.session.save(path);
        desk.source = path;
        worker_.announce("Saved in " + printable(path) + '.');
    });
}

void LifeController::export_picture(std::string path, Theme theme) {
    post([path = std::move(path), theme, this](Desk& desk) {
        const life::RenderOptions options{.format = life::picture_format_for(path),
                                          .theme = theme,
                                          .game = desk.session.options()};
        write_file(path, life::render(desk.session.game().pattern(), options).value());
        worker_.announce("Drawn in " + printable(path) + '.');
    });
}

std::string LifeController::copy() {
    std::string text;
    attempt([&] { text = editor_.copy_as_rle(*frame_); });
    return text;
}

void LifeController::paste(std::string_view text) {
    attempt([&] {
        const World& world = frame_->pattern.world;
        const Rule rule = editor_.paste(text, middle_cell(), world);
        if (rule != world.rule) message_ = "What you pasted is meant for " + rule.to_string() + '.';
    });
}

void LifeController::fit() {
    fit_after_.reset();
    const Topology& topology = frame_->pattern.world.topology;
    if (topology.is_finite()) return camera_.fit(*to_bounds(topology.area()), closest_fit_);
    const Bounds box = stored_bounds(frame_->pattern).value_or(Bounds{0, 0, 1, 1});
    camera_.fit({box.x - 1, box.y - 1, box.width + 2, box.height + 2}, closest_fit_);
}

Point LifeController::middle_cell() const {
    const Rect screen = camera_.window();
    const auto middle = camera_.cell_at({screen.width / 2, screen.height / 2});
    if (!middle) throw Error("cells more than 2^61 from the origin cannot be edited");
    return *middle;
}

void LifeController::move_cursor(Point by) {
    if (camera_.viewport().zoom > 0) throw Error("zoom in to edit single cells");
    const Rect screen = camera_.window();
    const bool in_view = cursor_ && !intersection(camera_.dots_of({cursor_->x, cursor_->y, 1, 1}),
                                                  {0, 0, screen.width, screen.height})
                                         .empty();
    const Point wanted = in_view ? Point{cursor_->x + by.x, cursor_->y + by.y} : middle_cell();
    const Rect world = frame_->pattern.world.topology.area();
    cursor_ = {std::clamp(wanted.x, world.x, world.right() - 1),
               std::clamp(wanted.y, world.y, world.bottom() - 1)};
    camera_.reveal(*cursor_);
}

void LifeController::perform(LifeAction action) {
    attempt([&] { dispatch(action); });
}

void LifeController::dispatch(LifeAction action) {
    using enum LifeAction;
    const Rect screen = camera_.window();
    const auto stride = [&](std::int64_t dots) {
        return ceil_div(dots / 8 + 1, camera_.scale()) * camera_.scale();
    };
    const auto on_session = [](void (LifeSession::*call)()) {
        return [call](Desk& desk) { (desk.session.*call)(); };
    };
    switch (action) {
    case new_plane:
        return open_text("x = 0, y = 0, rule = " + frame_->pattern.world.rule.to_string() + "\n!",
                         "");
    case undo:
        if (editor_.piece()) return editor_.cancel();
        return post_paused(on_session(&LifeSession::undo));
    case redo: return post_paused(on_session(&LifeSession::redo));
    case toggle_cell:
    case toggle_non_viable:
        move_cursor({});
        return editor_.begin_stroke(*cursor_,
                                    action == toggle_cell ? Cell::alive() : Cell::non_viable());
    case clear: return post_paused(on_session(&LifeSession::clear));
    case randomise: {
        const Size size = cells_in_view(camera_, camera_.scale());
        const Point middle = middle_cell();
        const Rect area{middle.x - (size.width / 2), middle.y - (size.height / 2), size.width,
                        size.height};
        return post([area](Desk& desk) {
            desk.session.randomise(area, fresh_seed());
            desk.target.reset();
        });
    }
    case select_all: {
        const auto box = stored_bounds(frame_->pattern);
        return editor_.select(box ? to_rect(*box) : std::nullopt);
    }
    case erase: return editor_.erase(*frame_);
    case rotate: return editor_.lift(*frame_).rotate();
    case flip_across:
    case flip_down: return editor_.lift(*frame_).flip(action == flip_across);
    case run:
        return post([](Desk& desk) {
            desk.running = !desk.running && !desk.target;
            desk.target.reset();
        });
    case step:
        if (editor_.piece()) return editor_.put_down();
        return head_for(
            [](const BigInt& now, const Speed& speed) { return now + speed.generations_a_step(); });
    case step_back: return head_for([](const BigInt& now, const Speed&) { return now - 1; });
    case faster:
    case slower:
        speed_.change(action == faster ? 1 : -1);
        return void(worker_.post([speed = speed_](Desk& desk) { desk.speed = speed; }));
    case reset: return post_paused(on_session(&LifeSession::reset));
    case stop:
        editor_.cancel();
        cursor_.reset();
        analyst_.stop();
        return post_paused([](Desk&) {});
    case cyclic: return post(on_session(&LifeSession::toggle_cyclic));
    case ageing: return post(on_session(&LifeSession::toggle_ageing));
    case analyse:
        editor_.put_down();
        if (analyst_.toggle()) message_ = analysing_message;
        return;
    case zoom_in:
    case zoom_out: return camera_.zoom(action == zoom_in ? 1 : -1);
    case LifeAction::fit:
        this->fit();
        if (frame_->tasks_done < worker_.tasks_posted()) fit_after_ = worker_.tasks_posted();
        return;
    case pan_left: return camera_.pan({-stride(screen.width), 0});
    case pan_right: return camera_.pan({stride(screen.width), 0});
    case pan_up: return camera_.pan({0, -stride(screen.height)});
    case pan_down: return camera_.pan({0, stride(screen.height)});
    case cursor_left: return move_cursor({-1, 0});
    case cursor_right: return move_cursor({1, 0});
    case cursor_up: return move_cursor({0, -1});
    case cursor_down: return move_cursor({0, 1});
    default: return;
    }
}

void LifeController::press(Tool tool, Point dot) {
    const auto cell = camera_.cell_at(dot);
    const auto selected = editor_.selection();
    const bool too_small = tool != Tool::select && camera_.viewport().zoom > 0;
    message_.clear();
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
        return camera_.pan({anchor.x - dot.x, anchor.y - dot.y});
    }
    const auto cell = camera_.cell_at(dot);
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
