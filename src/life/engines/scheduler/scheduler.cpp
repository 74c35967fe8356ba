#include "life/engines/scheduler/scheduler.hpp"

#include "core/ratio.hpp"
#include "life/engines/scheduler/activity_probe.hpp"
#include "life/engines/scheduler/cycle_watch.hpp"
#include "life/engines/scheduler/trial.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"

#include <damier/error.hpp>

namespace damier::life {
namespace {

/// The first laps last these seconds. Later ones are an eighth of the time so far, which also bounds
/// what is lost by moving late.
constexpr double shortest_lap = 0.001;
/// A trial needs these seconds to get anywhere.
constexpr double shortest_trial = 0.002;
/// The share of a run's time that may go to watching for a cycle.
constexpr double watching_share = 0.03;
/// Even the smallest snapshot takes these seconds.
constexpr double cost_of_snapshot = 20e-6;
/// No steady engine finishes so many generations. The limit also keeps counts far within 64 bits.
constexpr double longest_stretch = 0x1p40;

/// The result is a multiple of four, so that an engine which steps in pairs keeps its stride.
std::int64_t stretch_of(double generations) {
    return 4 * static_cast<std::int64_t>(std::clamp(generations, 32.0, longest_stretch) / 4);
}

/// An engine that supports the world, and what has been learned about it.
struct Candidate {
    const EngineEntry* entry;
    bool learns;
    double error = 1;         ///< The engine turned out this many times slower than its estimate.
    double lost = 0;          ///< Its trials have cost these seconds more than a steady engine would have.
    bool has_stalled = false; ///< Its last trial was slowing down when it ended.
};

class Scheduler final : public TimedEngine {
public:
    Scheduler(const Setup& setup, Pattern cells, std::vector<Candidate> candidates, Clock clock)
        : TimedEngine(setup, std::move(clock)), candidates_(std::move(candidates)),
          world_(setup.world.topology.area()) {
        if (const Soup* soup = Access::soup(cells); soup != nullptr && !has_learner()) {
            survey_.blocks = blocks_over(soup->area());
        } else {
            const auto tree = Access::tree(cells, setup.memory);
            take_survey(*tree);
            cells = Access::to_pattern(tree);
        }
        // A patch of cells soon spreads over several times its area.
        survey_.activity = std::min(1.0, 4 * survey_.blocks / blocks_over(world_));
        surveyed_pace_ = pace_ = estimated_pace(best_steady());
        start_on_first_that_fits(cells);
        if (setup.world.topology.is_finite()) next_look_ = gap_between_looks();
    }

    void write(PlanesView cells) override {
        TimedEngine::write(cells);
        // Neither the cycle nor the pace need hold any longer.
        watch_ = {};
        edited_at_ = time_ - (time_ % 4);
        next_review_ = std::min(next_review_, edited_at_ + stretch_of(0));
    }

    bool advance(const BigInt& generations, const Monitor& monitor) override {
        Run run{generation() + generations, generations, monitor};
        // Only an engine that learns can finish so long a run. HashLife makes one jump for each set bit
        // of the count, so a few steps beforehand would turn the one jump of 2^k into k of them.
        for (Candidate& candidate : candidates_) {
            if (!trial_ && candidate.learns && candidate.lost == 0 && ahead(run) > longest_stretch)
                move_to(candidate);
        }
        while (generation() < run.target && !run.stopped) {
            try {
                trial_ ? run_trial(run) : run_steadily(run);
            } catch (const MemoryError&) {
                const auto takes_over = [&](Candidate& other) {
                    return &other != current_ && move_to(other);
                };
                if (std::exchange(run.out_of_memory, true) || std::ranges::none_of(candidates_, takes_over))
                    throw;
            }
        }
        return generation() == run.target;
    }

private:
    // Estimates

    [[nodiscard]] bool has_learner() const { return std::ranges::any_of(candidates_, &Candidate::learns); }

    void take_survey(const CellTree& cells) {
        survey_.blocks = unshared_leaves(cells);
        survey_.blocks_recur =
            has_learner() && survey_.blocks > 1.5 * static_cast<double>(distinct_leaves(cells));
    }

    [[nodiscard]] Cost cost_of(const Candidate& candidate) const {
        return candidate.entry->estimate(setup_, survey_);
    }

    [[nodiscard]] double estimated_pace(const Candidate& candidate) const {
        return candidate.learns ? INFINITY : candidate.error * cost_of(candidate).generation;
    }

    Candidate& best_steady() {
        return *std::ranges::min_element(candidates_, {},
                                         [&](const Candidate& each) { return estimated_pace(each); });
    }

    /// Where the end is not known, the run is expected to go on for as long again.
    [[nodiscard]] double likely_ahead(const Run& run) const {
        return is_end_known() ? ahead(run) : std::max(ahead(run), static_cast<double>(time_));
    }

    /// How many generations there have been since the scheduler was made.
    [[nodiscard]] double age() const {
        return std::min((generation() - setup_.generation).to_double(), 1e200);
    }

    /// How long the steady engine needs for the rest of the run, if the pattern goes on growing as it has.
    [[nodiscard]] double steady_seconds_ahead(const Run& run) const {
        const double power = 1 + std::clamp(growth_.power(0), 0.0, 2.0);
        const double so_far = std::max(1.0, age());
        return pace_ * so_far / power * std::expm1(power * std::log1p(ahead(run) / so_far));
    }

    /// How many seconds that engine's trials may lose, all told.
    [[nodiscard]] double allowance(const Candidate& learner, bool is_stalling, const Run& run) const {
        const double share = is_stalling ? 0.08 : cost_of(learner).trial_share;
        // Lost time earns no allowance, or a trial could pay for itself for ever.
        const double useful = std::max(0.0, spent_ - learner.lost);
        // An endless run is judged as a long one, so that it too ends up on the better engine.
        const double horizon = std::max(is_stalling ? 2.0 : 60.0, useful);
        return share * (useful + std::min(horizon, steady_seconds_ahead(run)));
    }

    // Moving the cells

    void start_on(Candidate& candidate, const Pattern& cells) {
        replace(candidate.entry->make(setup_now(), cells));
        current_ = &candidate;
        probe_.reset();
        trial_.reset();
        if (!candidate.learns) return;
        trial_.emplace(candidate.lost);
        least_limit_ = candidate.lost + shortest_trial;
        watch_ = {};
    }

    /// If no engine can hold the cells, this throws the error of the one that suited them best.
    void start_on_first_that_fits(const Pattern& cells) {
        // A steady engine would spend long on unpacking many copies of a few blocks.
        const bool is_repetitive = survey_.blocks_recur && survey_.blocks >= 1000;
        std::ranges::sort(candidates_, {}, [&](const Candidate& each) {
            return each.learns && is_repetitive ? 0 : estimated_pace(each);
        });
        std::exception_ptr first_error;
        for (Candidate& candidate : candidates_) {
            try {
                return start_on(candidate, cells);
            } catch (const Error&) {
                if (!first_error) first_error = std::current_exception();
            }
        }
        std::rethrow_exception(first_error);
    }

    /// The result is false, and the cells stay in their engine, if the other cannot hold them.
    bool move_to(Candidate& candidate) {
        try {
            const auto tree = engine_->snapshot();
            const Pattern cells = Access::to_pattern(tree);
            survey_.blocks = unshared_leaves(*tree);
            // What a learner has learned is dropped first, so that two engines are never at full size.
            if (trial_) start_on(*current_, cells);
            start_on(candidate, cells);
        } catch (const Error&) {
            candidate.error *= 2;
            return false;
        }
        next_review_ = time_ - (time_ % 4) + stretch_of(0);
        return true;
    }

    // Steady engines

    void run_steadily(Run& run) {
        if (time_ == next_review_) review(run);
        if (trial_) return;
        if (time_ == next_look_) look_for_cycle(run);
        if (const std::int64_t period = watch_.period(); period > 0) {
            const BigInt left = run.target - generation();
            skipped_ += left - remainder_of(left, period);
        }
        const BigInt length =
            std::min<BigInt>(run.target - generation(), std::min(next_review_, next_look_) - time_);
        // An engine does not ask during a step that is over at once.
        if (length == 0 || (generation() + run.length != run.target && !poll(run))) return;
        const BigInt first = engine_->generation();
        const auto count = [&] { time_ += *(engine_->generation() - first).to_int64(); };
        try {
            step(run, length);
        } catch (...) {
            count();
            throw;
        }
        count();
    }

    void review(const Run& run) {
        const Lap lap = std::exchange(lap_, {});
        const double pace = lap.seconds / lap.generations;
        // The lap of a probe is too short to run at full speed.
        pace_ = probe_ ? std::min(pace_, pace) : pace;
        double patience = 1;
        if (probe_) {
            survey_.activity = std::exchange(probe_, std::nullopt)->share_changed(*engine_);
            current_->error = pace_ / cost_of(*current_).generation;
            if (Candidate* rival = winning_rival(run); rival != nullptr && move_to(*rival)) return;
            // Probes cost time, so they are made less often once they have been in vain.
            patience = 3;
        } else if (!run.out_of_memory && could_be_beaten(run)) {
            probe_.emplace(*engine_, world_, to_unsigned(time_));
            next_review_ = time_ + ActivityProbe::gap;
            return;
        }
        if (!run.out_of_memory && lap.seconds > shortest_lap / 2 && start_trial(run)) return;
        // A pace that follows the activity may soar, so it is never trusted for longer than it has held.
        const double generations = patience * std::max(shortest_lap, spent_ / 8) / pace_;
        next_review_ = time_ + stretch_of(std::min(generations, patience * static_cast<double>(time_ - edited_at_)));
        // The next look was planned at another pace.
        if (setup_.world.topology.is_finite() && watch_.is_searching())
            next_look_ = std::min(next_look_, time_ + (2 * gap_between_looks()));
    }

    /// The steady engine that is worth moving to, if there is one.
    Candidate* winning_rival(const Run& run) {
        Candidate* best = nullptr;
        double best_gain = 0;
        for (Candidate& rival : candidates_) {
            if (&rival == current_ || rival.learns) continue;
            // The margin keeps two engines that are about as fast from taking turns.
            const double gain = ((pace_ - (1.15 * estimated_pace(rival))) * likely_ahead(run)) -
                                (2 * (cost_of_snapshot + cost_of(rival).start));
            if (gain > best_gain) std::tie(best, best_gain) = std::pair(&rival, gain);
        }
        return best;
    }

    /// A probe of the activity is worth its cost only if a rival would win in a world at rest.
    bool could_be_beaten(const Run& run) {
        const double activity = std::exchange(survey_.activity, 0);
        const bool is_beaten = winning_rival(run) != nullptr;
        survey_.activity = activity;
        return is_beaten;
    }

    // Engines that learn

    bool start_trial(const Run& run) {
        growth_.note(age(), pace_);
        for (Candidate& learner : candidates_) {
            if (!learner.learns) continue;
            // A survey costs some tens of generations, so it waits for the pattern to grow.
            if (learner.lost == 0 && ahead(run) > 1000 && pace_ > 4 * surveyed_pace_) {
                take_survey(*engine_->snapshot());
                surveyed_pace_ = pace_;
            }
            // Moving the cells there and back costs about 200 generations, or more if most are asleep.
            // Where blocks recur, the way back is seldom needed.
            const double moving = std::max((survey_.blocks_recur ? 50 : 200) * pace_, cost_of(learner).start);
            const double least_useful = (3 * learner.lost) + shortest_trial + moving;
            if (allowance(learner, learner.has_stalled, run) > least_useful && move_to(learner)) return true;
        }
        return false;
    }

    void run_trial(Run& run) {
        Candidate& learner = *current_;
        const auto settle = [&] {
            trial_->observe(lap_);
            trial_->settle(pace_);
            learner.lost = trial_->lost(pace_);
        };
        settle();
        // The steady engine is timed again whenever the loss has grown fourfold, to correct the forecast.
        const auto limit_if = [&](bool is_stalling) {
            return std::clamp(allowance(learner, is_stalling, run), least_limit_, 4 * least_limit_);
        };
        const std::array limits{limit_if(false), limit_if(true)};
        const auto is_overdrawn = [&](Lap lap) {
            trial_->observe(lap);
            return trial_->lost(pace_) > limits[trial_->is_stalling() ? 1 : 0];
        };
        if (run.out_of_memory || !is_overdrawn(lap_)) step(run, run.target - generation(), is_overdrawn);
        if (run.out_of_memory || run.stopped || generation() == run.target) return;

        settle();
        learner.has_stalled = trial_->is_stalling();
        least_limit_ = learner.lost + shortest_trial;
        const auto cells = engine_->snapshot();
        take_survey(*cells);
        Candidate& steady = best_steady();
        pace_ = estimated_pace(steady);
        // Going back must not cost more than staying has.
        if (cost_of(steady).start > least_limit_) return;
        time_on_a_copy(steady, Access::to_pattern(cells), run);
        const bool steady_is_done_soon = pace_ * ahead(run) < shortest_trial / 2 && ahead(run) > 16;
        const bool is_spent = allowance(learner, learner.has_stalled, run) <= 1.25 * learner.lost;
        if ((is_spent || steady_is_done_soon) && !run.stopped && !move_to(steady)) least_limit_ *= 2;
    }

    /// Sets the pace from a copy of the cells, which is stepped as the caller steps.
    void time_on_a_copy(const Candidate& steady, const Pattern& cells, Run& run) {
        Setup setup = setup_now();
        setup.memory -= std::min(setup.memory, engine_->memory_used());
        const double start = clock_();
        try {
            const auto copy = steady.entry->make(setup, cells);
            // The first generations wake every tile, which may cost as much as a million steps of an ant.
            copy->advance(4, [&](double) { return poll(run); });
            const BigInt first = copy->generation();
            const double warm_at = clock_();
            double generations = 0;
            const auto carry_on = [&](double) {
                generations = (copy->generation() - first).to_double();
                return poll(run) && (generations < 12 || clock_() - warm_at < shortest_lap / 2);
            };
            while (carry_on(0)) copy->advance(std::min(run.length, BigInt(1) << 40), carry_on);
            if (generations > 0) pace_ = (clock_() - warm_at) / generations;
            growth_.note(age(), pace_);
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): the estimate stands
        }
        spent_ += clock_() - start;
    }

    // Cycles

    [[nodiscard]] std::int64_t gap_between_looks() const {
        const double look = cost_of_snapshot + (survey_.blocks * cost_to_move_block / 4);
        return stretch_of(look / watching_share / pace_);
    }

    void look_for_cycle(const Run& run) {
        const std::int64_t gap = gap_between_looks();
        // Finding a period and proving it takes about ten looks, even if it is short.
        if (watch_.period() > 0 || likely_ahead(run) < 10.0 * static_cast<double>(gap)) {
            next_look_ = time_ + (watch_.period() > 0 ? stretch_of(longest_stretch) : gap);
            if (watch_.period() == 0) watch_ = {};
            return;
        }
        auto cells = engine_->snapshot();
        survey_.blocks = unshared_leaves(*cells);
        next_look_ = time_ + watch_.observe(time_, std::move(cells), gap);
    }

    std::vector<Candidate> candidates_;
    Candidate* current_ = nullptr;
    Rect world_;
    Survey survey_;

    // The best steady engine takes these seconds a generation: now, and as of the last survey.
    double pace_ = 0;
    double surveyed_pace_ = 0;
    Trend growth_; // This follows the pace as the pattern ages.

    // These count the generations that steady engines have stepped. Reviews and looks fall on multiples
    // of four.
    std::int64_t time_ = 0;
    std::int64_t edited_at_ = 0;
    std::int64_t next_review_ = stretch_of(0);
    std::int64_t next_look_ = INT64_MAX;

    std::optional<ActivityProbe> probe_;
    std::optional<Trial> trial_; // This is set while the engine in use is one that learns.
    double least_limit_ = 0;     // The trial may lose these seconds in any case, so that it gets somewhere.
    CycleWatch watch_;
};

} // namespace

std::unique_ptr<Engine> make_scheduler(const Setup& setup, const Pattern& cells,
                                       std::span<const EngineEntry> table, Clock clock) {
    std::vector<Candidate> candidates;
    for (const EngineEntry& entry : table) {
        if (entry.estimate != nullptr && entry.supports(setup.world))
            candidates.push_back({&entry, entry.estimate(setup, {}).trial_share > 0});
    }
    if (candidates.size() == 1 && !setup.world.topology.is_finite())
        return candidates.front().entry->make(setup, cells);
    return std::make_unique<Scheduler>(setup, cells, std::move(candidates), std::move(clock));
}

} // namespace damier::life
