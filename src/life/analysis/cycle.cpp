#include "life/analysis/cycle.hpp"

#include "life/analysis/bisection.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"
#include "life/model/tree_transforms.hpp"
#include "life/rules/body.hpp"

namespace damier::life {
namespace {

/// The first state that comes back after `period`, given that the one at `known` does.
Game first_on_cycle(const Runner& runner, std::int64_t known, std::int64_t period) {
    std::array games{runner.game_at(0), runner.game_at(period)};
    advance_until(runner, games, known, [&] {
        return Landmark(games[0]).seen_in(games[1], games[1].population()).has_value();
    });
    return std::move(games[0]);
}

} // namespace

Landmark::Landmark(const Game& game)
    : pattern_(game.pattern()), population_(game.population()), bounds_(game.bounds()) {}

std::optional<Point> Landmark::seen_in(const Game& game, const BigInt& population) const {
    if (population != population_) return std::nullopt;
    if (!bounds_) return Point{};
    const World& world = pattern_.world;
    if (phase_of(world.rule, game.generation()) != phase_of(world.rule, pattern_.generation))
        return std::nullopt;

    const Bounds box = game.bounds().value();
    if (box.width != bounds_->width || box.height != bounds_->height) return std::nullopt;
    const Point shift{(box.x - bounds_->x).to_int64().value(),
                      (box.y - bounds_->y).to_int64().value()};
    if ((shift.x != 0 && world.topology.width() > 0) ||
        (shift.y != 0 && world.topology.height() > 0) || !allows_shift(world.rule, shift))
        return std::nullopt;

    const auto then = Access::tree(pattern_);
    const auto now = Access::tree(game.pattern());
    const bool same = shift == Point{} ? same_cells(*then, *now)
                                       : same_cells(translated(*then, shift.x, shift.y), *now);
    return same ? std::optional(shift) : std::nullopt;
}

Analysis cycle_from(std::int64_t delay, BigInt population, Recurrence recurrence) {
    Analysis found{.kind = Analysis::Kind::dies,
                   .delay = delay,
                   .population = std::move(population),
                   .exact = true,
                   .lifespan = delay};
    if (found.population == 0) {
        found.objects.emplace();
        return found;
    }
    const auto [period, shift] = recurrence;
    found.kind = shift != Point{} ? Analysis::Kind::spaceship
                 : period > 1     ? Analysis::Kind::oscillator
                                  : Analysis::Kind::still;
    found.period = period;
    found.dx = shift.x;
    found.dy = shift.y;
    return found;
}

Analysis measure_cycle(const Runner& runner, const Landmark& landmark, Recurrence recurrence) {
    const BigInt known = landmark.pattern().generation - runner.origin().generation;
    const Game first = first_on_cycle(runner, known.to_int64().value(), recurrence.period);
    return cycle_from(runner.time_of(first), first.population(), recurrence);
}

std::optional<Analysis> cycle_ending_at(const Runner& runner, const Game& last,
                                        const std::function<bool(std::int64_t time)>& may_match) {
    const Landmark landmark(last);
    const std::int64_t end = runner.time_of(last);
    std::optional<Game> game;
    std::optional<std::pair<std::int64_t, Point>> earlier;
    for (std::int64_t time = 0; time < end || earlier; ++time) {
        if (time % 65'536 == 0) runner.check_stop();
        if (!may_match(time)) continue;
        if (!game) game = runner.game_at(time);
        runner.advance_to(*game, time);
        const auto shift = landmark.seen_in(*game, game->population());
        if (!shift) continue;
        if (earlier) {
            const auto [then, before] = *earlier;
            return measure_cycle(runner, landmark,
                                 {time - then, {shift->x - before.x, shift->y - before.y}});
        }
        earlier = {time, *shift};
    }
    return std::nullopt;
}

} // namespace damier::life
