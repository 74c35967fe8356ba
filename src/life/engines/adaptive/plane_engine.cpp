#include "core/ratio.hpp"
#include "life/engines/adaptive/switching_engine.hpp"
#include "life/engines/hash/hash_engine.hpp"
#include "life/engines/sparse/sparse_engine.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"

#include <damier/error.hpp>

// The sparse engine's pace is steady, so a short run predicts its finish. HashLife's is not: it
// starts slowly and may then pull away without limit. So HashLife is given an allowance, a small
// share of the time that the sparse engine would need, and runs until it has fallen that far
// behind. The sparse pace is then measured again, since the pattern may have grown, before giving
// up.

namespace damier::life {
namespace {

/// What trying HashLife in vain may add to a run. It is seldom in vain where blocks of cells recur.
constexpr double usual_share = 0.08;
constexpr double share_if_blocks_recur = 0.25;
/// Seconds: long enough to time the sparse engine, and for HashLife to be worth trying.
constexpr double shortest_trial = 0.002;
/// The first generations wake every tile, so a fair time takes several more.
constexpr int fewest_timed_generations = 16;
/// Seconds for the sparse engine to step a 64x64 block of a soup, on a Zen 3.
double cost_to_step_block(const Setup& setup) {
    return runs_on_bits(setup.world.rule) ? 5e-8 : 2e-6;
}

class PlaneEngine final : public SwitchingEngine {
public:
    PlaneEngine(const Setup& setup, const std::shared_ptr<const CellTree>& cells, Clock clock)
        : SwitchingEngine(setup, std::move(clock)) {
        survey(*cells);
        surveyed_pace_ = pace_ = blocks_ * cost_to_step_block(setup_);
        if (!blocks_recur_ || blocks_ < 1000) engine_ = try_sparse(cells, setup.memory);
        if (!engine_) start_hash(*cells);
    }

    bool advance(const BigInt& generations, const Monitor& monitor) override {
        Run run{generation() + generations, generations, monitor};
        // Only HashLife can finish so long a run. Start with it at once: it makes one jump for each
        // set bit of the count, and a few sparse steps would turn 2^k into k set bits.
        if (hash_ == nullptr && lost_ == 0 && ahead(run) > 0x1p40) {
            pace_ = std::max(pace_, cost_to_step_block(setup_));
            switch_engines();
        }
        while (generation() < run.target && !run.stopped) {
            try {
                hash_ != nullptr ? run_hash(run) : run_sparse(run);
            } catch (const MemoryError&) {
                if (run.out_of_memory || !switch_engines()) throw;
                run.out_of_memory = true;
            }
        }
        return generation() == run.target;
    }

private:
    void survey(const CellTree& cells) {
        blocks_ = unshared_leaves(cells);
        blocks_recur_ = blocks_ > 1.5 * static_cast<double>(distinct_leaves(cells));
    }

    /// How far behind the sparse engine HashLife may fall, all told.
    [[nodiscard]] double allowance(const Run& run) const {
        // An endless run is judged as a long one, so that it too ends up on the better engine.
        const double horizon = std::max(60.0, 4 * spent_);
        // Stepping bytes is slow, and machines and loops repeat at scales that no block shows.
        const bool is_promising = blocks_recur_ || !runs_on_bits(setup_.world.rule);
        return (is_promising ? share_if_blocks_recur : usual_share) *
               (spent_ + std::min(horizon, pace_ * ahead(run)));
    }

    void run_sparse(Run& run) {
        const double lap_seconds = std::max(shortest_trial, spent_ / 16);
        const auto is_over = [=](Lap lap) {
            return lap.seconds > lap_seconds && lap.generations >= fewest_timed_generations;
        };
        if (run.out_of_memory || !is_over(lap_))
            return step(run, run.target - generation(), is_over);
        pace_ = lap_.seconds / lap_.generations;
        lap_ = {};
        // A survey costs some tens of generations, so it waits for the pattern to grow.
        if (lost_ == 0 && ahead(run) > 1000 && pace_ > 4 * surveyed_pace_) {
            survey(*snapshot());
            surveyed_pace_ = pace_;
            lap_ = {};
        }
        // Moving the cells there and back costs about 200 generations, or more if most are asleep.
        // Where blocks recur, the way back is seldom needed.
        const double least_useful = shortest_trial + std::max((blocks_recur_ ? 50 : 200) * pace_,
                                                              blocks_ * cost_to_move_block);
        if (allowance(run) > (3 * lost_) + least_useful) switch_engines();
    }

    void run_hash(Run& run) {
        // A lead is not banked: it says little about the pattern's future.
        const auto lost_after = [this](Lap lap) {
            return std::max(0.0, lost_ + lap.seconds - (lap.generations * pace_));
        };
        lost_ = lost_after(std::exchange(lap_, {}));
        const double limit = std::max(allowance(run), least_limit_);
        if (run.out_of_memory || (lost_ <= limit && !is_overdrawn_)) {
            return step(run, run.target - generation(),
                        [&](Lap lap) { return is_overdrawn_ = lost_after(lap) > limit; });
        }
        is_overdrawn_ = false;
        const bool is_cheap_to_move = time_sparse(run);
        const bool sparse_is_done_soon =
            pace_ * ahead(run) < shortest_trial / 2 && ahead(run) > fewest_timed_generations;
        if (allowance(run) <= 1.25 * lost_ || sparse_is_done_soon) {
            if (!is_cheap_to_move || !switch_engines()) lost_ /= 2;
        }
        least_limit_ = lost_ + shortest_trial;
    }

    /// Sets the pace from a copy of the cells, stepped as the caller steps. False, and the pace is
    /// only estimated, if that would take too long.
    bool time_sparse(Run& run) {
        const auto cells = hash_->snapshot();
        survey(*cells);
        pace_ = blocks_ * cost_to_step_block(setup_);
        if (blocks_ * cost_to_move_block > shortest_trial + (usual_share * spent_)) return false;
        const auto copy =
            try_sparse(cells, setup_.memory - std::min(setup_.memory, hash_->memory_used()));
        if (!copy) return true;

        const double start = clock_();
        BigInt first = generation();
        double warm_at = start;
        double generations = 0;
        const auto carry_on = [&](double) {
            generations = (copy->generation() - first).to_double();
            run.stopped =
                run.stopped || !run.monitor(1 - ratio(run.target - generation(), run.length));
            return !run.stopped && (generations < fewest_timed_generations ||
                                    clock_() - warm_at < shortest_trial / 2);
        };
        try {
            // On bytes, waking every tile may cost as much as a million steps of an ant.
            if (!runs_on_bits(setup_.world.rule)) {
                copy->advance(2, carry_on);
                first = copy->generation();
                warm_at = clock_();
            }
            while (carry_on(0)) copy->advance(std::min(run.length, BigInt(1) << 40), carry_on);
        } catch (const MemoryError&) {
            return true;
        }
        spent_ += clock_() - start;
        if (generations > 0) pace_ = (clock_() - warm_at) / generations;
        return true;
    }

    /// Null if the cells are too many, or too far apart.
    [[nodiscard]] std::unique_ptr<Engine> try_sparse(const std::shared_ptr<const CellTree>& cells,
                                                     std::uint64_t memory) const {
        Setup setup = setup_now();
        setup.memory = memory;
        try {
            return make_sparse_engine(setup, Access::to_pattern(cells));
        } catch (const Error&) {
            return nullptr;
        }
    }

    void start_hash(const CellTree& cells) {
        auto hash = std::make_unique<HashEngine>(setup_now(), cells);
        hash_ = hash.get();
        replace(std::move(hash));
        least_limit_ = lost_ + shortest_trial;
        is_overdrawn_ = false;
    }

    /// False if the other engine cannot hold the cells.
    bool switch_engines() {
        const bool was_hash = hash_ != nullptr;
        const auto cells = engine_->snapshot();
        blocks_ = unshared_leaves(*cells);
        // On the way back too: HashLife's results go first, so that both engines are never at full
        // size.
        start_hash(*cells);
        if (!was_hash) return true;
        auto sparse = try_sparse(cells, setup_.memory);
        if (!sparse) return false;
        hash_ = nullptr;
        replace(std::move(sparse));
        return true;
    }

    HashEngine* hash_ = nullptr; // The engine in use, unless that is the sparse one.
    double blocks_ = 0;          // Of 64x64 cells, when they were last counted.
    bool blocks_recur_ = false;
    double pace_ = 0; // The sparse engine's, in seconds a generation.
    double surveyed_pace_ = 0;
    double lost_ = 0;           // Seconds that HashLife has cost beyond what sparse would have.
    double least_limit_ = 0;    // On lost_, so that each trial gets somewhere.
    bool is_overdrawn_ = false; // HashLife was stopped for passing its limit.
};

} // namespace

std::unique_ptr<Engine> make_plane_engine(const Setup& setup, const Pattern& cells, Clock clock) {
    return std::make_unique<PlaneEngine>(setup, Access::tree(cells, setup.memory),
                                         std::move(clock));
}

} // namespace damier::life
