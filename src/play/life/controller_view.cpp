// The part of LifeController that says what to show.

#include "play/life/controller.hpp"

#include "core/unicode.hpp"
#include "life/formats/built_in.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"
#include "life/model/tree_transforms.hpp"
#include "life/rules/body.hpp"
#include "play/life/triangles.hpp"
#include "play/wording.hpp"

#include <damier/error.hpp>

namespace damier::play {
namespace {

/// Marks the grid's line before every tenth row and column.
void mark_major_lines(life::Raster& screen, const Camera& camera) {
    constexpr std::int64_t spacing = 10;
    const life::Viewport view = camera.viewport();
    const auto corner = to_rect({view.x, view.y, 0, 0});
    if (!corner || camera.scale() < life::smallest_scale_with_detail) return;
    const auto first_line = [&](std::int64_t cell, std::int64_t offset) {
        return static_cast<int>(floor_mod((floor_mod(-cell, spacing) * camera.scale()) - 1 - offset,
                                          spacing * camera.scale()));
    };
    const int stride = static_cast<int>(spacing) * camera.scale();
    constexpr life::Ink major = life::grid_ink + life::marked_ink;
    for (int y = 0; y < screen.height; ++y) {
        for (int x = first_line(corner->x, camera.window().x); x < screen.width; x += stride)
            screen.at(x, y) = major;
    }
    for (int y = first_line(corner->y, camera.window().y); y < screen.height; y += stride)
        std::fill_n(&screen.at(0, y), screen.width, major);
}

} // namespace

bool LifeController::is_teaching_world() const {
    const World& world = frame_->pattern.world;
    return world.ageing || (world.topology != Topology() && life::is_table_rule(world.rule));
}

std::vector<std::string> LifeController::status(Detail detail) const {
    const bool brief = detail == Detail::brief || detail == Detail::without_rule;
    const World& world = frame_->pattern.world;
    const std::string generation = abridged(frame_->pattern.generation);
    const std::string population = abridged(frame_->population);
    const std::string pace = pace_.to_string();
    std::vector<std::string> parts{
        brief ? tr("Gen {}", generation) : tr("Generation {}", generation),
        brief ? tr("Pop {}", population) : tr("Population {}", population)};
    if (detail != Detail::without_rule) parts.push_back(world.rule.to_string());
    if (is_teaching_world())
        parts.insert(parts.end(), {cyclic_status(is_cyclic(world)), ageing_status(world.ageing)});
    if (detail == Detail::spelled_out) {
        parts.push_back(frame_->target || frame_->running ? tr("Running") : tr("Paused"));
        parts.push_back(tr("Speed: {}", pace_.spelled_out()));
        return parts;
    }
    parts.push_back(frame_->target    ? tr("Going to {}, {}", abridged(*frame_->target), pace)
                    : frame_->running ? tr("Running {}", pace)
                                      : tr("Paused {}", pace));
    return parts;
}

std::string LifeController::zoom_status() const {
    return tr("Zoom {}:{}", camera().scale(), abridged(BigInt(1) << camera().viewport().zoom));
}

std::vector<std::string> LifeController::position_status() const {
    std::vector<std::string> parts;
    if (pointed_)
        parts.push_back(
            fmt::format("x {}  y {}", with_commas(pointed_->x), with_commas(pointed_->y)));
    const auto area = selection();
    if (!area) return parts;
    const auto& lifted = frame_->lifted;
    if (!lifted && (counted_.frame != frame_ || counted_.area != *area))
        counted_ = {frame_, *area,
                    life::population(life::within(*life::Access::tree(frame_->pattern), *area))};
    parts.push_back(
        tr("{} x {}, {}", with_commas(area->width), with_commas(area->height),
           counted(lifted ? lifted->piece.population() : counted_.population, Unit::cell)));
    return parts;
}

Description LifeController::description() const {
    const bool is_built_in = life::find_built_in(frame_->source) != nullptr;
    return is_built_in ? translated(frame_->pattern.description) : frame_->pattern.description;
}

std::string LifeController::title() const {
    const std::string& name = frame_->pattern.description.name;
    if (!name.empty() && life::find_built_in(frame_->source) != nullptr)
        return printable(tr_marked(name.c_str()));
    const std::string file = frame_->source.substr(frame_->source.rfind('/') + 1);
    if (name.empty() && file.empty()) return untitled_.empty() ? tr("Life") : untitled_;
    return printable(name.empty() ? file : name);
}

bool LifeController::is_on(LifeAction action) const {
    switch (action) {
    case LifeAction::cyclic: return is_cyclic(frame_->pattern.world);
    case LifeAction::ageing: return frame_->pattern.world.ageing;
    case LifeAction::auto_fit: return view_.fits_automatically();
    case LifeAction::follow_ship: return view_.is_tracking() || awaits_ship_;
    case LifeAction::major_lines: return preferences().major_lines;
    case LifeAction::hexagons: return preferences().hexagons;
    case LifeAction::theme: return preferences().dark_theme;
    default: return false;
    }
}

life::Raster LifeController::raster() const {
    const life::Viewport view = camera().viewport();
    life::Raster raster = life::rasterise(*life::Access::tree(frame_->ground), view);
    if (frame_->lifted) {
        std::ranges::transform(frame_->lifted->piece.raster(view).inks, raster.inks,
                               raster.inks.begin(), [](life::Ink top, life::Ink under) {
                                   return top != life::dead_ink
                                              ? static_cast<life::Ink>(top + life::marked_ink)
                                              : under;
                               });
    }
    return raster;
}

life::Raster LifeController::magnified(life::Raster cells) const {
    if (camera().scale() == 1) return cells;
    if (camera().is_slanted())
        return magnify_as_hexagons(cells, camera().scale(), camera().window());
    if (camera().has_triangles()) return magnify_as_triangles(cells, camera());
    life::Raster screen = magnify(cells, camera().scale(), camera().window());
    if (preferences().major_lines) mark_major_lines(screen, camera());
    return screen;
}

life::Palette LifeController::palette() const {
    return {frame_->pattern.world, camera().viewport().zoom, preferences().theme_of_cells()};
}

std::vector<LifeController::CellLabel>
LifeController::cell_labels(const life::Raster& cells, const life::Palette& colours) const {
    const World& world = frame_->pattern.world;
    std::vector<CellLabel> labels;
    if (!world.ageing && world.rule.states() == 2) return labels;
    for (int y = 0; y < cells.height; ++y) {
        for (int x = 0; x < cells.width; ++x) {
            const life::Ink ink = cells.at(x, y);
            if (life::unmarked(ink) < life::first_shade) continue;
            if (!world.ageing) {
                const life::StateStyle& style =
                    life::RuleBody::of(world.rule).states[to_size(life::level_of(ink))];
                if (style.icon.side > 0 || style.colour) continue;
            }
            labels.push_back({camera().corner_of({x, y}), life::level_of(ink),
                              rgb(colours[ink].green > 140 ? 0x000000 : 0xFFFFFF)});
        }
    }
    return labels;
}

Rect LifeController::world_dots() const {
    const Topology& topology = frame_->pattern.world.topology;
    const Rect screen = camera().dots_in_reach();
    Rect dots = camera().dots_of(*to_bounds(topology.area()));
    if (topology.width() == 0) dots = {screen.x, dots.y, screen.width, dots.height};
    if (topology.height() == 0) dots = {dots.x, screen.y, dots.width, screen.height};
    return dots;
}

void LifeController::zoom(int steps, std::optional<Point> anchor) {
    view_.stop_auto_fit();
    camera().zoom(steps, anchor);
}

void LifeController::follow_found_ship() {
    const Analysis& analysis = frame_->finding->analysis;
    const auto& emitter = analysis.emitter;
    const Point shift = emitter ? Point{emitter->dx, emitter->dy} : Point{analysis.dx, analysis.dy};
    if (shift == Point{})
        return notices_.add(Notice::Kind::refusal,
                            tr("There is no one ship to follow; select it first."));
    send([](RunState& state) { state.document.select(std::nullopt); });
    view_.track({shift, emitter ? emitter->period : analysis.period, frame_->finding->generation});
}

bool LifeController::dispatch_view(LifeAction action) {
    using enum LifeAction;
    const Pattern& pattern = frame_->pattern;
    const auto toggle = [&](bool Preferences::* setting) {
        change_preferences(
            [setting, on = !(preferences().*setting)](Preferences& all) { all.*setting = on; });
    };
    switch (action) {
    case zoom_in: zoom(1); break;
    case zoom_out: zoom(-1); break;
    case fit:
        fit_after_ = is_behind() ? std::optional(last_task_) : std::nullopt;
        view_.fit(pattern);
        break;
    case auto_fit:
        view_.fits_automatically() ? view_.stop_auto_fit() : view_.start_auto_fit(pattern);
        break;
    case follow_ship:
        awaits_ship_ = !is_on(follow_ship);
        view_.stop_tracking();
        if (awaits_ship_) start_analysis(false);
        break;
    case theme:
        change_preferences([on = !preferences().dark_theme](Preferences& all) {
            all.dark_theme = on;
            all.colours.reset();
        });
        break;
    case major_lines: toggle(&Preferences::major_lines); break;
    case hexagons:
        if (!preferences().hexagons && !life::is_hexagonal(pattern.world.rule))
            throw Error(tr("hexagons are for a hexagonal rule, such as B2/S34H"));
        toggle(&Preferences::hexagons);
        break;
    case pan_left: view_.pan({-1, 0}, pattern); break;
    case pan_right: view_.pan({1, 0}, pattern); break;
    case pan_up: view_.pan({0, -1}, pattern); break;
    case pan_down: view_.pan({0, 1}, pattern); break;
    default: return false;
    }
    return true;
}

void LifeController::change_preferences(const std::function<void(Preferences&)>& change) {
    if (preferences_) preferences_->change(change);
    choose_grid();
}

void LifeController::choose_grid() {
    camera().set_triangular(parity_of_triangles(frame_->pattern.world));
    camera().set_hexagonal(preferences().hexagons &&
                           life::is_hexagonal(frame_->pattern.world.rule));
}

} // namespace damier::play
