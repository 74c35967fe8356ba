#include "life/engines/scheduler/scheduler.hpp"

#include "core/ratio.hpp"
#include "life/engines/scheduler/activity_probe.hpp"
#include "life/engines/scheduler/cycle_watch.hpp"
#include "life/engines/scheduler/forecast.hpp"
#include "life/engines/scheduler/trial.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"

#include <damier/error.hpp>

namespace damier::life {
namespace {

/// The first laps last these seconds. Later ones are an eighth of the time so far, which also
/// bounds what is lost by moving late.
constexpr double shortest_lap = 0.001;
/// A trial needs these seconds to get anywhere.
constexpr double shortest_trial = 0.002;
/// The share of a run's time that may go to watching for a cycle.
constexpr double watching_share = 0.03;
/// No steady engine finishes so many generations. The limit also keeps counts far within 64 bits.
constexpr double longest_stretch = 0x1p40;

/// The result is a multiple of four, so that an engine which steps in pairs keeps its stride.
std::int64_t stretch_of(double generations) {
    return 4 * static_cast<std::int64_t>(std::clamp(generations, 32.0, longest_stretch) / 4);
}

class Scheduler final : public TimedEngine {
public:
    Scheduler(const Setup& setup, Pattern cells, std::span<const EngineEntry> table,
              Forecast forecast, Clock clock)
        : TimedEngine(setup, std::move(clock)), table_(table), forecast_(std::move(forecast)),
          world_(setup.world.topology.area()) {
        if (const Soup* soup = Access::soup(cells); soup != nullptr) {
            forecast_.survey.blocks = blocks_over(soup->area());
        } else {
            const auto tree = Access::tree(cells, setup.memory);
            forecast_.take_survey(*tree);
            cells = Access::to_pattern(tree);
        }
        // A patch of cells soon spreads over several times its area.
        forecast_.survey.activity =
            std::min(1.0, 4 * forecast_.survey.blocks / blocks_over(world_));
        surveyed_pace_ = forecast_.pace = forecast_.pace_of(forecast_.best_steady());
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
        // Only an engine that learns can finish so long a run. HashLife makes one jump for each set
        // bit of the count, so a few steps beforehand would turn the one jump of 2^k into k of
        // them. A finite world may be about to repeat, which any engine can see.
        for (Contender& contender : forecast_.contenders) {
            if (!trial_ && contender.learns && contender.lost == 0 &&
                ahead(run) > longest_stretch && !setup_.world.topology.is_finite())
                move_to(contender);
        }
        while (generation() < run.target && !run.stopped) {
            try {
                trial_ ? run_trial(run) : run_steadily(run);
            } catch (const MemoryError&) {
                const auto takes_over = [&](Contender& other) {
                    return &other != current_ && move_to(other);
                };
                if (std::exchange(run.out_of_memory, true) ||
                    std::ranges::none_of(forecast_.contenders, takes_over))
                    throw;
            }
        }
        return generation() == run.target;
    }

private:
    /// Where the end is not known, the run is expected to go on for as long again.
    [[nodiscard]] double likely_ahead(const Run& run) const {
        return is_end_known() ? ahead(run) : std::max(ahead(run), static_cast<double>(time_));
    }

    [[nodiscard]] RunSoFar progress(const Run& run) const {
        return {spent_, std::min((generation() - setup_.generation).to_double(), 1e200),
                ahead(run)};
    }

    // Moving the cells

    void start_on(Contender& contender, const Pattern& cells) {
        replace((contender.deputy != nullptr ? contender.deputy : contender.entry)
                    ->make(setup_now(), cells));
        current_ = &contender;
        probe_.reset();
        trial_.reset();
        if (!contender.learns) return;
        trial_.emplace(contender);
        least_limit_ = contender.lost + shortest_trial;
        watch_ = {};
    }

    /// If no engine can hold the cells, this throws the error of the one that suited them best.
    void start_on_first_that_fits(const Pattern& cells) {
        // A steady engine would spend long on unpacking many copies of a few blocks.
        const bool is_repetitive = forecast_.survey.blocks_recur && forecast_.survey.blocks >= 1000;
        std::ranges::sort(forecast_.contenders, {}, [&](const Contender& each) {
            return each.learns && is_repetitive ? 0 : forecast_.pace_of(each);
        });
        std::exception_ptr first_error;
        for (Contender& contender : forecast_.contenders) {
            try {
                return start_on(contender, cells);
            } catch (const Error&) {
                if (!first_error) first_error = std::current_exception();
            }
        }
        std::rethrow_exception(first_error);
    }

    /// The result is false, and the cells stay in their engine, if the other cannot hold them.
    bool move_to(Contender& contender) {
        try {
            const auto tree = engine_->snapshot();
            const Pattern cells = Access::to_pattern(tree);
            forecast_.survey.blocks = unshared_leaves(*tree);
            // What a learner has learned is dropped first, so that two engines are never at full
            // size.
            if (trial_) start_on(*current_, cells);
            start_on(contender, cells);
        } catch (const Error&) {
            contender.error *= 2;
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
        forecast_.pace = probe_ ? std::min(forecast_.pace, pace) : pace;
        double patience = 1;
        if (probe_) {
            forecast_.survey.activity =
                std::exchange(probe_, std::nullopt)->share_changed(*engine_);
            current_->error = forecast_.pace / forecast_.cost_of(*current_).generation;
            if (Contender* rival = forecast_.winning_rival(*current_, likely_ahead(run));
                rival != nullptr && move_to(*rival))
                return;
            // Probes cost time, and a rival that is far behind will take long to catch up.
            const double lag = forecast_.pace_of_best_rival(*current_) / forecast_.pace;
            patience = std::clamp(2 * lag, 2.0, 16.0);
        } else if (!run.out_of_memory && forecast_.could_be_beaten(*current_, likely_ahead(run))) {
            probe_.emplace(*engine_, world_, to_unsigned(time_));
            next_review_ = time_ + ActivityProbe::gap;
            return;
        }
        if (!run.out_of_memory && lap.seconds > shortest_lap / 2 && start_trial(run)) return;
        // A pace that follows the activity may soar, so it is never trusted for longer than it has
        // held.
        const double generations = patience * std::max(shortest_lap, spent_ / 8) / forecast_.pace;
        next_review_ =
            time_ +
            stretch_of(std::min(generations, patience * static_cast<double>(time_ - edited_at_)));
        // The next look was planned at another pace.
        if (setup_.world.topology.is_finite() && watch_.is_searching())
            next_look_ = std::min(next_look_, time_ + (2 * gap_between_looks()));
    }

    // Engines that learn

    bool start_trial(const Run& run) {
        forecast_.growth.note(progress(run).behind, forecast_.pace);
        if (watch_.period() > 0) return false;
        for (Contender& learner : forecast_.contenders) {
            if (!learner.learns) continue;
            // A survey costs some tens of generations, so it waits for the pattern to grow.
            if (learner.lost == 0 && ahead(run) > 1000 && forecast_.pace > 4 * surveyed_pace_) {
                forecast_.take_survey(*engine_->snapshot());
                surveyed_pace_ = forecast_.pace;
            }
            // Moving the cells there and back costs about 200 generations, or more if most are
            // asleep. Only a quarter is charged, since short runs otherwise try too late. Where
            // blocks recur, the way back is seldom needed.
            const double moving =
                std::max((forecast_.survey.blocks_recur ? 12 : 50) * forecast_.pace,
                         forecast_.cost_of(learner).start);
            const double least_useful = (3 * learner.lost) + (shortest_trial / 4) + moving;
            if (forecast_.allowance(learner, learner.has_stalled, progress(run)) > least_useful &&
                move_to(learner))
                return true;
        }
        return false;
    }

    /// The engine that the one in use would hand over to, if the table has it.
    [[nodiscard]] const EngineEntry* advice(const Run& run) const {
        const auto kind = engine_->better_kind();
        if (!kind) return nullptr;
        // The other must learn everything again, which pays only if most of the run is still to
        // come.
        const double behind = progress(run).behind;
        const bool goes_on = !is_end_known() && 8 * run.length.to_double() < behind;
        if (ahead(run) < 3 * behind && !goes_on) return nullptr;
        const auto entry = std::ranges::find(table_, *kind, &EngineEntry::kind);
        return entry != table_.end() && entry->supports(setup_.world) ? &*entry : nullptr;
    }

    void run_trial(Run& run) {
        Contender& learner = *current_;
        const auto settle = [&] {
            trial_->observe(lap_);
            trial_->settle(forecast_.pace);
            learner.lost = trial_->lost(forecast_.pace);
        };
        settle();
        // The steady engine is timed again whenever the loss has grown fourfold, to correct the
        // forecast.
        const auto limit_if = [&](bool is_stalling) {
            return std::clamp(forecast_.allowance(learner, is_stalling, progress(run)),
                              least_limit_, 4 * least_limit_);
        };
        const std::array limits{limit_if(false), limit_if(true)};
        const auto is_overdrawn = [&](Lap lap) {
            trial_->observe(lap);
            return trial_->lost(forecast_.pace) >
                   limits[trial_->is_stalling(forecast_.pace) ? 1 : 0];
        };
        const auto is_enough = [&](Lap lap) { return is_overdrawn(lap) || advice(run) != nullptr; };
        if (run.out_of_memory || !is_enough(lap_)) step(run, run.target - generation(), is_enough);
        if (run.out_of_memory || run.stopped || generation() == run.target) return;

        settle();
        if (const EngineEntry* deputy = advice(run)) {
            learner.deputy = deputy;
            return start_on(learner, Access::to_pattern(engine_->snapshot()));
        }
        learner.has_stalled = trial_->is_stalling(forecast_.pace);
        least_limit_ = learner.lost + shortest_trial;
        const auto cells = engine_->snapshot();
        forecast_.take_survey(*cells);
        Contender& steady = forecast_.best_steady();
        forecast_.pace = forecast_.pace_of(steady);
        // Going back must not cost more than staying has.
        if (forecast_.cost_of(steady).start > least_limit_) return;
        time_on_a_copy(steady, Access::to_pattern(cells), run);
        const bool steady_is_done_soon =
            forecast_.pace * ahead(run) < shortest_trial / 2 && ahead(run) > 16;
        const bool is_spent =
            forecast_.allowance(learner, learner.has_stalled, progress(run)) <= 1.25 * learner.lost;
        if ((is_spent || steady_is_done_soon) && !run.stopped && !move_to(steady))
            least_limit_ *= 2;
    }

    /// Sets the pace from a copy of the cells, which is stepped as the caller steps.
    void time_on_a_copy(const Contender& steady, const Pattern& cells, Run& run) {
        Setup setup = setup_now();
        setup.memory -= std::min(setup.memory, engine_->memory_used());
        const double start = clock_();
        try {
            const auto copy = steady.entry->make(setup, cells);
            // The first generations wake every tile, which may cost as much as a million steps of
            // an ant.
            copy->advance(4, [&](double) { return poll(run); });
            const BigInt first = copy->generation();
            const double warm_at = clock_();
            double generations = 0;
            const auto carry_on = [&](double) {
                generations = (copy->generation() - first).to_double();
                return poll(run) && (generations < 12 || clock_() - warm_at < shortest_lap / 2);
            };
            while (carry_on(0)) copy->advance(std::min(run.length, BigInt(1) << 40), carry_on);
            if (generations > 0) forecast_.pace = (clock_() - warm_at) / generations;
            forecast_.growth.note(progress(run).behind, forecast_.pace);
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): the estimate stands
        }
        spent_ += clock_() - start;
    }

    // Cycles

    [[nodiscard]] std::int64_t gap_between_looks() const {
        const double look = cost_of_snapshot + (forecast_.survey.blocks * cost_to_move_block / 4);
        return stretch_of(look / watching_share / forecast_.pace);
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
        forecast_.survey.blocks = unshared_leaves(*cells);
        next_look_ = time_ + watch_.observe(time_, std::move(cells), gap);
    }

    std::span<const EngineEntry> table_;
    Forecast forecast_;
    Contender* current_ = nullptr;
    Rect world_;
    double surveyed_pace_ = 0; // This was the pace when the cells were last surveyed.

    // These count the generations that steady engines have stepped. Reviews and looks fall on
    // multiples of four.
    std::int64_t time_ = 0;
    std::int64_t edited_at_ = 0;
    std::int64_t next_review_ = stretch_of(0);
    std::int64_t next_look_ = INT64_MAX;

    std::optional<ActivityProbe> probe_;
    std::optional<TrialAccount> trial_; // This is set while the engine in use is one that learns.
    double least_limit_ =
        0; // The trial may lose these seconds in any case, so that it gets somewhere.
    CycleWatch watch_;
};

} // namespace

std::unique_ptr<Engine> make_scheduler(const Setup& setup, const Pattern& cells,
                                       std::span<const EngineEntry> table, Clock clock) {
    Forecast forecast(setup, table);
    if (forecast.contenders.size() == 1 && !setup.world.topology.is_finite())
        return forecast.contenders.front().entry->make(setup, cells);
    return std::make_unique<Scheduler>(setup, cells, table, std::move(forecast), std::move(clock));
}

} // namespace damier::life
