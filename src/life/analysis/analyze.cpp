#include <damier/analysis.hpp>

#include "core/platform/machine.hpp"
#include "core/translate.hpp"
#include "life/analysis/allowance.hpp"
#include "life/analysis/ash.hpp"
#include "life/analysis/cycle_details.hpp"
#include "life/analysis/front.hpp"
#include "life/analysis/growth.hpp"
#include "life/analysis/gun_statistics.hpp"
#include "life/analysis/idle_parts.hpp"
#include "life/objects/marks.hpp"

#include <damier/error.hpp>

#include <algorithm>

// The pattern is stepped one generation at a time, in stretches that grow by half. Within each, it
// is watched for a cycle. After each, its populations suggest whether to try a proof that it has
// settled or is an emitter. The populations only decide what to try, never what to report.

namespace damier {
namespace life {
namespace {

using Limit = Analysis::Limit;

constexpr std::int64_t shortest_stretch = 64;
/// A shorter wait for a meeting is stepped through, so that the cycle of a glider loop is seen.
constexpr std::int64_t shortest_jump = 2048;

class FateSearch {
public:
    explicit FateSearch(Runner& runner)
        : runner_(runner), limit_(runner.options().max_generations),
          game_(runner.start_stepping(runner.origin())),
          is_finite_(game_.world().topology.is_finite()) {
        const BigInt population = game_.population();
        most_cells_ = population + std::max<BigInt>(population, runner.options().max_cells);
        populations_.add(population);
        if (!has_objects(game_.world())) return;
        catalogue_.emplace(
            LocalLaw(runner.origin()),
            [this](std::size_t work) {
                runner_.check_stop();
                allowance_.spend(static_cast<double>(work));
            },
            static_cast<std::size_t>(std::min<std::uint64_t>(runner.memory() / (4 * sizeof(Site)),
                                                             Catalogue::usual_orbit_cells)));
    }

    /// Fills in `found` as it goes, so that a search that is stopped leaves what it had.
    void run(std::optional<Analysis>& found) {
        found = search_up_to(limit_);
        if (!found) {
            found = observation();
            if (auto proved = search_beyond()) found = std::move(proved);
        }
        if (found->is_cycle())
            add_cycle_details(runner_, *found, catalogue_ ? &*catalogue_ : nullptr);
        if (found->kind != Analysis::Kind::grows || !catalogue_) return;
        if (!found->emitter)
            found->emitter =
                follow_front(runner_, *found, found->exact ? time() : found->searched, *catalogue_);
        if (found->exact && found->emitter && found->emitter->kind == Emitter::Kind::gun)
            describe_gun(*found);
    }

private:
    void describe_gun(Analysis& found) {
        if (const auto bare = without_idle_parts(runner_, emitter_.value(), *catalogue_)) {
            Analysis own = analyze(*bare, runner_.options());
            if (own.exact && own.emitter && own.emitter->kind == Emitter::Kind::gun) {
                found.emitter = std::move(own.emitter);
                found.statistics = std::move(own.statistics);
                return;
            }
        }
        found.statistics = statistics_of_gun(runner_, emitter_.value());
    }

    [[nodiscard]] std::int64_t time() const { return runner_.time_of(game_); }
    /// How many generations have been stepped since the last jump.
    [[nodiscard]] std::int64_t stepped() const {
        return is_finite_ ? time() : std::ssize(populations_.recent()) - 1;
    }

    std::optional<Analysis> search_up_to(std::int64_t end) {
        if (game_.population() == 0) return cycle_from(0, 0, {});
        while (time() < end && !has_exploded_) {
            if (auto found = go_on(end)) return found;
        }
        return std::nullopt;
    }

    /// Makes one jump or one stretch, which stops at `end`, and looks at the result.
    std::optional<Analysis> go_on(std::int64_t end) {
        if (waiting_ && std::min(end, apart_until(*waiting_)) - time() >= shortest_jump)
            jump_to(std::min(end, apart_until(*waiting_)));
        const std::int64_t length =
            std::min(std::max(shortest_stretch, stepped() / 2), end - time());
        // A finite world has no populations to record, so it can jump over most of a stretch.
        const std::int64_t watched =
            is_finite_ ? std::min(length, std::max(shortest_stretch, length / 4)) : length;
        if (auto cycle = watch(watched)) return cycle;
        if (is_finite_) {
            runner_.advance(game_, length - watched);
            note_progress(game_.population());
        }
        if (time() < end && !has_exploded_) return look(false);
        if (game_.population() == 0) return measure_cycle(runner_, Landmark(game_), {1, {}});
        return look(true);
    }

    void jump_to(std::int64_t time) {
        game_ = runner_.start_stepping(runner_.state_of(cells_of(waiting_->objects, time), time));
        populations_.jump_to(time, PopulationCycle(waiting_->objects));
        note_progress(game_.population());
    }

    void note_progress(const BigInt& population) {
        if (time() <= limit_) runner_.reach(time(), population);
    }

    /// Steps, and looks for the present state to come back.
    std::optional<Analysis> watch(std::int64_t steps) {
        // The factor allows for the list growing by doubling, and for a proof's copy of it.
        if (!is_finite_) {
            check_memory(translatable("the list of populations"),
                         4.0 * sizeof(std::int64_t) * static_cast<double>(stepped() + steps),
                         runner_.memory());
        }
        const Landmark landmark(game_);
        runner_.remember(landmark.pattern());
        const std::int64_t start = time();
        for (std::int64_t step = 1; step <= steps && !has_exploded_; ++step) {
            runner_.advance(game_, 1);
            const BigInt population = game_.population();
            if (population == 0) {
                return is_finite_ ? measure_cycle(runner_, Landmark(game_), {1, {}})
                                  : cycle_from(start + step, 0, {});
            }
            if (const auto shift = landmark.seen_in(game_, population))
                return measure_cycle(runner_, landmark, {step, *shift});
            if (start + step <= limit_) runner_.reach(start + step, population);
            if (is_finite_) continue;
            populations_.add(population);
            allowance_.earn(static_cast<double>(populations_.recent().back()));
            has_exploded_ = population > most_cells_;
        }
        return std::nullopt;
    }

    /// Tries whichever proof the populations suggest.
    std::optional<Analysis> look(bool is_last) {
        if (waiting_ && time() <= apart_until(*waiting_)) return std::nullopt;
        waiting_.reset();
        meeting_.reset();
        if (!catalogue_) return std::nullopt;
        const std::span values = populations_.recent();
        auto tail = linear_tail(values, 4);
        if (tail && values.size() - tail->start < std::max<std::size_t>(32, values.size() / 16))
            tail.reset();
        if (!tail) {
            next_mechanism_search_ = next_long_watch_ = 0;
        } else {
            const auto period = static_cast<std::int64_t>(tail->period);
            const std::int64_t gain = values[tail->start + tail->period] - values[tail->start];
            if (gain > 0) return look_for_emitter(period, is_last);
            if (gain == 0) return look_for_ash(horizon_for(period));
        }
        // Objects of many periods have a population that takes too long to repeat. Following a list
        // is far slower than an engine, so this waits until it costs little beside the stepping.
        constexpr std::int64_t long_run = 4096;
        if (has_exploded_ || (!is_last && stepped() < long_run)) return std::nullopt;
        return look_for_ash(std::max<std::int64_t>(4, stepped() / 256));
    }

    /// How long to watch objects whose population has that period, which may be a fraction of
    /// theirs. A long watch is costly and seldom needed, so it waits for the time to quadruple.
    std::int64_t horizon_for(std::int64_t period) {
        constexpr std::int64_t usual = 64;
        if (time() < next_long_watch_) return std::min(usual, stepped());
        next_long_watch_ = time() + (3 * stepped());
        return std::min(std::max({4 * usual, 2 * period, stepped() / 32}), stepped());
    }

    std::optional<Analysis> look_for_ash(std::int64_t horizon) {
        waiting_ =
            allowance_.attempt([&] { return objects_in(runner_, game_, horizon, *catalogue_); });
        if (!waiting_) return std::nullopt;
        if (!waiting_->meeting)
            return finding_of_ash(runner_, *waiting_, populations_, *catalogue_);
        meeting_ = apart_until(*waiting_);
        return std::nullopt;
    }

    std::optional<Analysis> look_for_emitter(std::int64_t population_period, bool is_last) {
        if (time() < next_mechanism_search_ && !(is_last && mechanism_)) return std::nullopt;
        runner_.remember(game_.pattern());
        bool is_first = true;
        const auto prove = [&](const Mechanism& found) {
            if (std::exchange(is_first, false)) mechanism_ = found;
            ProofAttempt attempt = prove_emitter(runner_, found, *catalogue_);
            emitter_ = std::move(attempt.proof);
            meeting_ = attempt.meeting;
            return emitter_ || meeting_ > found.time + stepped();
        };
        const bool is_hopeful = allowance_.attempt([&] {
            find_mechanism(runner_, game_, population_period, *catalogue_, prove);
            return !is_first;
        });
        // A mechanism usually just needs time to get clear. A pattern with none is a wick.
        next_mechanism_search_ = time() + ((is_hopeful ? 1 : 3) * stepped());
        return emitter_ ? proved_growth(runner_, *emitter_, populations_) : std::nullopt;
    }

    /// What can be said without a proof, once the search has come to an end.
    [[nodiscard]] Analysis observation() const {
        Analysis seen = observed_growth(runner_, populations_).value_or(runner_.unknown());
        seen.limit = has_exploded_ ? Limit::cells : Limit::generations;
        if (meeting_ > seen.searched) seen.meeting = meeting_;
        if (seen.kind == Analysis::Kind::grows && mechanism_ &&
            accounts_for(*mechanism_, seen, populations_))
            seen.emitter = mechanism_->as_emitter();
        return seen;
    }

    /// Follows objects to meetings past the limit, which costs little. Failing that, looks for a
    /// cycle that ends by the limit but was too long to be noticed.
    std::optional<Analysis> search_beyond() {
        if (has_exploded_) return std::nullopt;
        const Pattern last = game_.pattern();
        if (waiting_ && limit_ >= AnalysisOptions().max_generations) {
            if (auto found = follow_meetings()) return found;
        }
        return cycle_ending_at(runner_, runner_.start(last), [&](std::int64_t time) {
            return is_finite_ || populations_.at(time) == populations_.at(limit_);
        });
    }

    std::optional<Analysis> follow_meetings() {
        // A glider loop meets itself for ever, so both the stretches and the steps are rationed.
        constexpr int most_stretches = 256;
        std::int64_t steps_left = AnalysisOptions().max_generations;
        for (int i = 0; i < most_stretches && steps_left > 0 && !has_exploded_; ++i) {
            if (waiting_ && apart_until(*waiting_) > latest_meeting) break;
            if (auto found = go_on(2 * latest_meeting)) return found;
            steps_left -= stepped() / 3;
        }
        return std::nullopt;
    }

    Runner& runner_;
    std::int64_t limit_;
    Game game_;
    bool is_finite_;
    BigInt most_cells_;
    bool has_exploded_ = false;
    PopulationRecord populations_; // Kept only in an infinite world.
    Allowance allowance_;
    std::optional<Catalogue> catalogue_; // Set only in a world that has objects.
    std::optional<Separation> waiting_;  // Set while the pattern is objects that are yet to meet.
    std::optional<std::int64_t> meeting_;
    std::optional<Mechanism> mechanism_; // The latest one found, proved or not.
    std::optional<ProvedEmitter> emitter_;
    std::int64_t next_mechanism_search_ = 0;
    std::int64_t next_long_watch_ = 0;
};

} // namespace
} // namespace life

Analysis analyze(const Pattern& pattern, const AnalysisOptions& options) {
    if (options.max_generations < 0) throw Error(tr("Life cannot run backwards"));
    life::Runner runner(life::without_marks(pattern, memory_limit(options.game.memory)), options);
    std::optional<Analysis> found;
    const auto cut_short = [&](Analysis::Limit limit) {
        Analysis partial = found.value_or(runner.unknown());
        if (!partial.exact) partial.limit = limit;
        return partial;
    };
    try {
        life::FateSearch(runner).run(found);
        return *found;
    } catch (const life::SearchStopped&) {
        return cut_short(Analysis::Limit::monitor);
    } catch (const MemoryError&) {
        return cut_short(Analysis::Limit::memory);
    }
}

} // namespace damier
