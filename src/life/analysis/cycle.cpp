#include "life/analysis/cycle.hpp"

#include "life/analysis/bisection.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"
#include "life/model/tree_transforms.hpp"
#include "life/objects/apgcode.hpp"

namespace damier::life {
namespace {

/// The first state that comes back after `period`, given that the one at `known` does.
Game first_on_cycle(const Runner& runner, std::int64_t known, std::int64_t period) {
    std::array games{runner.start(), runner.start()};
    runner.advance(games[1], period);
    advance_until(runner, games, known, [&] {
        return Landmark(games[0]).seen_in(games[1], games[1].population()).has_value();
    });
    return std::move(games[0]);
}

/// The canonical name of the `cycle` that `game` is on, which it advances by a period. Empty where
/// an apgcode could not describe it, or would run to many thousands of characters.
std::string apgcode_of(const Runner& runner, Game& game, const Analysis& cycle) {
    constexpr std::int64_t longest_side = 1024;
    constexpr std::int64_t most_cells_in_all_phases = 1'000'000;
    const World& world = game.world();
    if (world.topology != Topology() || world.ageing || world.rule.states() > 2 ||
        !allows_shift(world.rule, {1, 0}) ||
        cycle.population * cycle.period > most_cells_in_all_phases ||
        cell_kinds(*Access::tree(game.pattern())).non_viable)
        return {};

    ApgcodeFinder finder(RuleBody::of(world.rule).symmetries);
    for (std::int64_t phase = 0; phase < cycle.period; ++phase, runner.advance(game, 1)) {
        // An apgcode is read as generation 0.
        if (phase_of(world.rule, game.generation()) != 0) continue;
        const Bounds box = game.bounds().value();
        const auto cells = list_cells(game.pattern());
        if (!cells || std::max(box.width, box.height) > longest_side) return {};
        finder.add_phase(*cells);
    }
    return finder.apgcode(cycle.period, cycle.kind == Analysis::Kind::spaceship);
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

Analysis measure_cycle(const Runner& runner, const Landmark& landmark, std::int64_t period,
                       Point shift) {
    const BigInt known = landmark.pattern().generation - runner.origin().generation;
    Game first = first_on_cycle(runner, known.to_int64().value(), period);
    Analysis found{.kind = Analysis::Kind::dies,
                   .delay = runner.time_of(first),
                   .population = first.population(),
                   .exact = true};
    if (found.population == 0) return found;

    found.kind = shift != Point{} ? Analysis::Kind::spaceship
                 : period > 1     ? Analysis::Kind::oscillator
                                  : Analysis::Kind::still;
    found.period = period;
    found.dx = shift.x;
    found.dy = shift.y;
    found.apgcode = apgcode_of(runner, first, found);
    return found;
}

std::optional<Analysis> cycle_ending_at(const Runner& runner, const Game& last) {
    const Landmark landmark(last);
    const std::int64_t end = runner.time_of(last);
    Game game = runner.start();
    std::optional<std::pair<std::int64_t, Point>> earlier;
    for (std::int64_t time = 0; time < end || earlier; ++time, runner.advance(game, 1)) {
        const auto shift = landmark.seen_in(game, game.population());
        if (!shift) continue;
        if (earlier) {
            const auto [then, before] = *earlier;
            return measure_cycle(runner, landmark, time - then,
                                 {shift->x - before.x, shift->y - before.y});
        }
        earlier = {time, *shift};
    }
    return std::nullopt;
}

} // namespace damier::life
