#include <damier/analysis.hpp>

#include "core/platform/machine.hpp"
#include "core/translate.hpp"
#include "life/analysis/cycle.hpp"
#include "life/analysis/emitter.hpp"
#include "life/analysis/lifespan.hpp"
#include "life/analysis/marks.hpp"
#include "life/analysis/statistics.hpp"
#include "life/analysis/trend.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"

#include <damier/error.hpp>

#include <algorithm>

namespace damier {
namespace life {
namespace {

constexpr std::int64_t shortest_stretch = 64;

/// Goes through time in stretches that grow by half, each with a landmark at its start.
class Search {
public:
    Search(Runner& runner, std::uint64_t memory)
        : runner_(runner), memory_(memory), game_(runner.start()),
          finite_(game_.world().topology.is_finite()), populations_{game_.population()} {}

    std::optional<Analysis> run() {
        for (std::int64_t time = 0; time < runner_.limit();) {
            const std::int64_t length =
                std::min(std::max(shortest_stretch, time / 2), runner_.limit() - time);
            // A finite world has no trend to record, so it can jump over most of a stretch.
            const std::int64_t watched =
                finite_ ? std::min(length, std::max(shortest_stretch, length / 4)) : length;
            if (auto cycle = watch(time, watched)) return cycle;
            time += length;
            runner_.advance_to(game_, time);
            runner_.reach(time, game_.population());
            if (finite_) continue;
            if (auto trend = find_trend(runner_, populations_)) return trend;
            if (explosion_.explodes(runner_, populations_)) return std::nullopt;
        }
        if (game_.population() == 0) return measure_cycle(runner_, Landmark(game_), 1, {});
        const bool may_repeat =
            finite_ || std::ranges::count(populations_, populations_.back()) > 1;
        return may_repeat ? cycle_ending_at(runner_, game_) : std::nullopt;
    }

private:
    /// Steps from `start`, and looks for the state there to come back.
    std::optional<Analysis> watch(std::int64_t start, std::int64_t steps) {
        // Finding a trend takes about twice as much again.
        if (!finite_) {
            check_memory(translatable("the list of populations"),
                         3.0 * sizeof(BigInt) * static_cast<double>(start + steps), memory_);
        }
        const Landmark landmark(game_);
        for (std::int64_t step = 1; step <= steps; ++step) {
            runner_.advance(game_, 1);
            const BigInt population = game_.population();
            if (population == 0) return measure_cycle(runner_, Landmark(game_), 1, {});
            if (const auto shift = landmark.seen_in(game_, population))
                return measure_cycle(runner_, landmark, step, *shift);
            runner_.reach(start + step, population);
            if (!finite_) populations_.push_back(population);
        }
        return std::nullopt;
    }

    Runner& runner_;
    std::uint64_t memory_;
    Game game_;
    bool finite_;
    std::vector<BigInt> populations_; // In an infinite world, at every generation so far.
    ExplosionCheck explosion_;
};

/// Adds what can be said beyond the fate.
void add_details(const Runner& runner, Analysis& found) {
    using Kind = Analysis::Kind;
    const Pattern& origin = runner.origin();
    if (found.kind == Kind::dies) {
        found.lifespan = found.delay;
        found.objects.emplace();
        return;
    }
    Game game = runner.start();
    runner.advance(game, found.delay);
    if (found.exact) {
        found.lifespan = found.delay;
        found.statistics = statistics_of(runner, game, found);
    }
    if (!has_objects(origin.world) || cell_kinds(*Access::tree(origin)).non_viable) return;

    Catalogue catalogue(origin.world.rule, [&] { runner.check_stop(); });
    if (found.kind == Kind::grows) {
        found.emitter = find_emitter(runner, found, catalogue);
        return;
    }
    // A steady population's period may be a fraction of an object's, and its delay a little short.
    constexpr std::int64_t slack = 256;
    if (!found.exact) runner.advance(game, slack);
    const std::int64_t horizon = found.exact ? found.period : std::max(slack, 4 * found.period);
    const auto ash = final_objects(runner, game, horizon, catalogue);
    if (!ash) return;
    if (!found.exact) found.lifespan = lifespan_of(runner, *ash, found.delay);
    found.objects = ash->separation.counts();
}

} // namespace
} // namespace life

Analysis analyze(const Pattern& pattern, const AnalysisOptions& options) {
    if (options.max_generations < 0) throw Error(tr("Life cannot run backwards"));
    const std::uint64_t memory = memory_limit(options.game.memory);
    life::Runner runner(life::without_marks(pattern, memory), options);
    std::optional<Analysis> found;
    try {
        found = life::Search(runner, memory).run();
        if (found) life::add_details(runner, *found);
        return found.value_or(runner.unknown());
    } catch (const life::SearchStopped&) {
        return found.value_or(runner.unknown());
    } catch (const MemoryError&) {
        return found.value_or(runner.unknown());
    }
}

} // namespace damier
