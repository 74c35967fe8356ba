#include "life/picture/film.hpp"

#include "core/translate.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"
#include "life/model/tree_transforms.hpp"
#include "life/rules/body.hpp"

#include <damier/analysis.hpp>

namespace damier::life {
namespace {

constexpr int usual_frames = 100;
constexpr std::int64_t longest_loop = 2048;
/// The generations allowed for a puffer's exhaust to settle. The puffer train's takes 5,531.
constexpr std::int64_t longest_wait = 16'384;

Analysis fate_of(const Pattern& pattern, const RenderOptions& options) {
    const auto carry_on = [&](double) { return !options.monitor || options.monitor(0); };
    Analysis fate = analyze(pattern, {longest_loop, options.game, carry_on});
    // A longer look at anything large, or in a finite world, would cost more than the film.
    constexpr int most_cells = 20'000;
    if (fate.kind != Analysis::Kind::unknown || pattern.world.topology.is_finite() ||
        fate.population > most_cells)
        return fate;
    return analyze(pattern, {longest_wait, options.game, carry_on});
}

/// A view around where the pattern started, with room to see what leaves it.
std::optional<Rect> view_of_source(const Pattern& pattern, std::int64_t period, Point travel) {
    constexpr std::int64_t least_margin = 10;
    const auto box = to_rect(pattern.bounds().value());
    if (!box) return std::nullopt;
    const Rect view = inflated(*box, std::max(least_margin, std::max(box->width, box->height) / 8));
    if (travel == Point{}) return view;
    // A puffer's trail is worth seeing, so the view reaches back over two or more periods.
    const std::int64_t periods = std::max<std::int64_t>(2, 128 / period);
    return enclosing(view, {view.x - (periods * travel.x), view.y - (periods * travel.y),
                            view.width, view.height});
}

/// Films a gun, a puffer or the like over the first period in which all that is in view repeats.
std::optional<Film> steady_loop(const Pattern& pattern, std::int64_t period, Point travel,
                                const RenderOptions& options) {
    const auto view = options.region ? options.region : view_of_source(pattern, period, travel);
    if (!view || period > longest_loop) return std::nullopt;
    Game game(pattern, options.game);
    const auto view_after = [&](std::int64_t periods) {
        return Rect{view->x + (periods * travel.x), view->y + (periods * travel.y), view->width,
                    view->height};
    };
    for (std::int64_t periods = 0; periods * period <= longest_wait; periods += 1 + (periods / 2)) {
        advance_film(game, pattern.generation + (periods * period) - game.generation(), options);
        const Pattern first = game.pattern();
        advance_film(game, period, options);
        if (same_cells(
                translated(within(*Access::tree(first), view_after(periods)), travel.x, travel.y),
                within(*Access::tree(game.pattern()), view_after(periods + 1))))
            return Film{first, static_cast<int>(period), view_after(periods), travel};
    }
    return std::nullopt;
}

} // namespace

void advance_film(Game& game, const BigInt& generations, const RenderOptions& options,
                  double done) {
    const auto carry_on = [&](double) { return !options.monitor || options.monitor(done); };
    if (!carry_on(0) || !game.update(generations, carry_on)) throw FilmStopped();
}

Film plan_film(const Pattern& pattern, const RenderOptions& options) {
    if (options.format != PictureFormat::gif) return {pattern, 1, options.region};
    Film unlooped{pattern, options.frames.value_or(usual_frames), options.region};
    if (options.frames || options.step != 1) return unlooped;
    const Analysis fate = fate_of(pattern, options);
    if (fate.kind == Analysis::Kind::dies)
        unlooped.frames = static_cast<int>(std::min<std::int64_t>(usual_frames, fate.delay + 1));
    if (const auto& emitter = fate.emitter)
        return steady_loop(pattern, emitter->period, {emitter->dx, emitter->dy}, options)
            .value_or(unlooped);
    // After a long delay, the way to the cycle is more interesting than the cycle.
    if (!fate.is_cycle() || fate.period > longest_loop ||
        fate.delay > std::max<std::int64_t>(fate.period, Cell::max_age))
        return unlooped;
    // The analysis leaves out the trails of these rules.
    if (marks_cells(pattern.world.rule) && !pattern.world.topology.is_finite())
        return steady_loop(pattern, fate.period, {fate.dx, fate.dy}, options).value_or(unlooped);
    if (fate.delay > 0 && options.on_warning)
        options.on_warning(tr("the GIF starts after {}, where its cycle does",
                              counted(fate.delay, Unit::generation)));
    Game game(pattern, options.game);
    advance_film(game, fate.delay, options);
    return {game.pattern(), static_cast<int>(fate.period), options.region, {fate.dx, fate.dy}};
}

} // namespace damier::life
