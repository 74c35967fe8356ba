#include "life/analysis/trend.hpp"

#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"

#include <numeric>

namespace damier::life {
namespace {

constexpr std::size_t fewest_repeats = 4;
constexpr std::size_t shortest_evidence = 100;
constexpr std::int64_t spot_checks = 8;

BigInt gain_at(std::span<const BigInt> values, std::size_t index, std::size_t period) {
    return values[index + period] - values[index];
}

/// Non-viable cells count, so that a ship which leaves them behind is seen to escape.
BigInt extent(const Game& game) {
    const auto box = bounds(*Access::tree(game.pattern()), Cells::stored);
    return box ? box->width + box->height : 0;
}

/// Whether the pattern goes on spreading, with the populations that `trend` predicts. Ships that
/// are yet to collide fail, and so does an oscillator whose period is longer than its population's.
bool holds_far_ahead(const Runner& runner, const Analysis& trend,
                     std::span<const BigInt> populations) {
    const std::int64_t far =
        std::max<std::int64_t>(AnalysisOptions().max_generations, 8 * std::ssize(populations));
    const std::int64_t span = std::min(runner.limit(), far) - trend.delay;
    Game game = runner.start();
    BigInt last_extent;
    for (std::int64_t check = 1; check <= spot_checks; ++check) {
        const std::int64_t elapsed = span * check / spot_checks;
        runner.advance_to(game, trend.delay + elapsed);
        const std::size_t phase = to_size(trend.delay + (elapsed % trend.period));
        const BigInt expected =
            populations[phase] +
            (gain_at(populations, phase, to_size(trend.period)) * (elapsed / trend.period));
        const BigInt now = extent(game);
        if (game.population() != expected || now <= std::exchange(last_extent, now)) return false;
    }
    return true;
}

/// Over a doubling of time, a gun's population at most doubles, and a breeder's quadruples.
bool outgrows_a_gun(const BigInt& earlier, const BigInt& later) { return later * 2 > earlier * 5; }

} // namespace

std::optional<LinearTail> linear_tail(std::span<const BigInt> values, std::size_t repeats) {
    std::optional<LinearTail> best;
    for (std::size_t period = 1; period * repeats < values.size(); ++period) {
        // What holds for a period holds for its multiples.
        std::size_t start = best && period % best->period == 0 ? best->start : values.size();
        start = std::min(start, values.size() - (2 * period));
        while (start > 0 &&
               gain_at(values, start - 1, period) == gain_at(values, start - 1 + period, period))
            --start;
        if (start + (period * repeats) < values.size() && (!best || start < best->start))
            best = {start, period};
    }
    return best;
}

std::optional<Analysis> find_trend(const Runner& runner, std::span<const BigInt> populations) {
    const auto tail = linear_tail(populations, fewest_repeats);
    const std::size_t steps = populations.size() - 1;
    if (!tail || steps - tail->start < std::max(shortest_evidence, steps / 8)) return std::nullopt;
    const std::size_t period =
        std::lcm(tail->period, RuleBody::of(runner.origin().world.rule).period);
    const std::size_t delay = tail->start;
    const BigInt growth = gain_at(populations, delay, period);
    for (std::size_t phase = delay; phase < delay + period; ++phase) {
        if ((gain_at(populations, phase, period) <=> 0) != (growth <=> 0)) return std::nullopt;
    }
    Analysis trend{.kind = growth > 0 ? Analysis::Kind::grows : Analysis::Kind::settles,
                   .delay = static_cast<std::int64_t>(delay),
                   .period = static_cast<std::int64_t>(period),
                   .growth = growth,
                   .population = populations[delay]};
    // Most Margolus rules keep their population whatever happens, so a steady one says nothing.
    if (growth == 0 && runner.origin().world.rule.family() == Rule::Family::margolus)
        return std::nullopt;
    if (growth < 0 || !holds_far_ahead(runner, trend, populations)) return std::nullopt;
    return trend;
}

bool ExplosionCheck::explodes(Runner& runner, std::span<const BigInt> populations) {
    constexpr int large = 20'000;
    if (looked_ahead_ || populations.back() < large ||
        std::ssize(populations) > runner.limit() / 4 ||
        !outgrows_a_gun(populations[populations.size() / 2], populations.back()))
        return false;
    looked_ahead_ = true;
    Game game = runner.start();
    BigInt earlier;
    // By doublings, so that a search that is stopped can say how far it came.
    for (int halvings = 62; halvings >= 0; --halvings) {
        const std::int64_t time = runner.limit() >> halvings;
        if (time < std::ssize(populations)) continue;
        runner.advance_to(game, time);
        earlier = runner.unknown().population;
        runner.reach(time, game.population());
    }
    return outgrows_a_gun(earlier, runner.unknown().population);
}

} // namespace damier::life
