#include "life/analysis/trend.hpp"

#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"

#include <numeric>

namespace damier::life {
namespace {

constexpr std::size_t fewest_repeats = 4;
constexpr std::size_t shortest_evidence = 100;
constexpr std::int64_t spot_checks = 8;

struct Tail {
    std::size_t length = 0;
    std::size_t period = 0;
};

/// The longest end of `values` that is some period repeated a few times, by the Z algorithm.
Tail periodic_tail(const std::vector<BigInt>& values) {
    const std::size_t count = values.size();
    const auto from_end = values.rbegin();
    const auto at = [&](std::size_t index) -> const BigInt& {
        return from_end[static_cast<std::ptrdiff_t>(index)];
    };
    std::vector<std::size_t> agreeing(count); // With itself, when shifted by the index.
    Tail best;
    for (std::size_t shift = 1, left = 0, right = 0; shift < count; ++shift) {
        std::size_t& run = agreeing[shift];
        if (shift < right) run = std::min(right - shift, agreeing[shift - left]);
        while (shift + run < count && at(run) == at(shift + run)) ++run;
        if (shift + run <= right) continue;
        left = shift;
        right = shift + run;
        if (right >= fewest_repeats * shift) best = {right, shift};
    }
    return best;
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
        std::max(AnalysisOptions().max_generations, 8 * std::ssize(populations));
    const std::int64_t span = std::min(runner.limit(), far) - trend.delay;
    Game game = runner.start();
    BigInt last_extent;
    for (std::int64_t check = 1; check <= spot_checks; ++check) {
        const std::int64_t elapsed = span * check / spot_checks;
        runner.advance_to(game, trend.delay + elapsed);
        const BigInt expected = populations[to_size(trend.delay + (elapsed % trend.period))] +
                                (trend.growth * (elapsed / trend.period));
        const BigInt now = extent(game);
        if (game.population() != expected || now <= std::exchange(last_extent, now)) return false;
    }
    return true;
}

/// Over a doubling of time, a gun's population at most doubles, and a breeder's quadruples.
bool outgrows_a_gun(const BigInt& earlier, const BigInt& later) { return later * 2 > earlier * 5; }

} // namespace

std::optional<Analysis> find_trend(const Runner& runner, std::span<const BigInt> populations) {
    std::vector<BigInt> changes;
    for (std::size_t i = 1; i < populations.size(); ++i)
        changes.push_back(populations[i] - populations[i - 1]);
    auto [length, period] = periodic_tail(changes);
    if (length < std::max(shortest_evidence, changes.size() / 8)) return std::nullopt;
    period = std::lcm(period, RuleBody::of(runner.origin().world.rule).period);

    const std::size_t delay = changes.size() - length;
    const BigInt growth = populations[delay + period] - populations[delay];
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
