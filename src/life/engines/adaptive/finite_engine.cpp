#include "core/ratio.hpp"
#include "life/engines/adaptive/activity_probe.hpp"
#include "life/engines/adaptive/cycle_watch.hpp"
#include "life/engines/adaptive/switching_engine.hpp"
#include "life/engines/dense/dense_engine.hpp"
#include "life/engines/engines.hpp"
#include "life/engines/sparse/kernel.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"

#include <damier/error.hpp>

// In a finite world the dense engine's pace is fixed, and the sparse engine's follows the activity.
// Every so often the engine in use is timed, and the other's pace is estimated: the dense engine's
// from when it last ran, and the sparse engine's from a probe of the activity. The cells move when
// that would gain more than moving costs.
//
// A finite world must also repeat in the end. A small share of the time goes to watching for that,
// after which whole periods are passed over.

namespace damier::life {
namespace {

// Seconds a generation for one plane of Conway's rule, on one core of a Zen 3. They are only first
// guesses, which the engines' own times replace.
constexpr double cost_of_dense_word = 0.8e-9;
constexpr double cost_of_tile = 20e-9;
constexpr double cost_of_edge_tile = 200e-9;

/// Seconds between reviews at first. Later they are an eighth of the time so far, which also bounds
/// what is lost by switching late.
constexpr double shortest_review = 0.001;
/// Of the time, that goes to watching for a cycle.
constexpr double watching_share = 0.03;
/// Seconds to take even the smallest snapshot.
constexpr double cost_of_snapshot = 20e-6;
/// Keeps counts of generations far within 64 bits.
constexpr double longest_stretch = 0x1p40;

/// A multiple of four, so that the sparse engine keeps its stride.
std::int64_t stretch_of(double generations) {
    return 4 * static_cast<std::int64_t>(std::clamp(generations, 32.0, longest_stretch) / 4);
}

class FiniteEngine final : public SwitchingEngine {
public:
    FiniteEngine(const Setup& setup, const Pattern& cells)
        : SwitchingEngine(setup, real_clock()), world_(setup.world.topology.area()),
          depth_(depth_for(setup.world, setup.non_viable)),
          dense_fits_(runs_on_bits(setup.world.rule) &&
                      2 * bytes_for(dense_storage(setup.world.topology), depth_) <=
                          static_cast<double>(setup.memory)),
          dense_pace_(cost_of_dense_word *
                      bytes_for(inflated(dense_storage(setup.world.topology), 16), depth_) / 8) {
        const Soup* soup = Access::soup(cells);
        blocks_ =
            soup != nullptr ? blocks_over(soup->area()) : unshared_leaves(*Access::tree(cells));
        // If neither fits, the one that comes nearer says so.
        const bool is_crowded = runs_on_bits(setup.world.rule) && 8 * blocks_ > blocks_over(world_);
        engine_ = make_engine(is_crowded ? EngineKind::dense : EngineKind::sparse, setup, cells);
        pace_ = is_crowded ? dense_pace_ : sparse_pace(blocks_ / blocks_over(world_));
        next_look_ = gap_between_looks();
    }

    void write(PlanesView cells) override {
        SwitchingEngine::write(cells);
        // Neither the cycle nor the pace need hold any longer.
        watch_ = {};
        edited_at_ = time_ - (time_ % 4);
        next_review_ = std::min(next_review_, edited_at_ + stretch_of(0));
    }

    bool advance(const BigInt& generations, const Monitor& monitor) override {
        Run run{generation() + generations, generations, monitor};
        while (generation() < run.target && !run.stopped) {
            try {
                if (time_ == next_review_) review(run);
                if (time_ == next_look_) look_for_cycle(run);
                step_to_next_event(run);
            } catch (const MemoryError&) {
                if (std::exchange(run.out_of_memory, true) || kind() == EngineKind::dense ||
                    !move_to(EngineKind::dense))
                    throw;
            }
        }
        return generation() == run.target;
    }

private:
    static double blocks_over(Rect area) {
        return static_cast<double>(ceil_div(area.width, CellTree::leaf_side)) *
               static_cast<double>(ceil_div(area.height, CellTree::leaf_side));
    }

    /// With that share of the world changing.
    [[nodiscard]] double sparse_pace(double activity) const {
        const double across = (static_cast<double>(world_.width) / sparse::tile_side) + 1;
        const double down = (static_cast<double>(world_.height) / sparse::tile_side) + 1;
        const double inner = std::max(0.0, across - 2) * std::max(0.0, down - 2);
        const double awake =
            activity * ((inner * cost_of_tile) + (((across * down) - inner) * cost_of_edge_tile));
        return sparse_error_ * depth_ * (cost_of_tile + awake);
    }

    [[nodiscard]] std::int64_t gap_between_looks() const {
        return stretch_of((cost_of_snapshot + (blocks_ * cost_to_move_block / 4)) / watching_share /
                          pace_);
    }

    /// What is known to be wanted, or else as much again as so far.
    [[nodiscard]] double likely_ahead(const Run& run) const {
        return is_end_known() ? ahead(run) : std::max(ahead(run), static_cast<double>(time_));
    }

    void step_to_next_event(Run& run) {
        if (const std::int64_t period = watch_.period(); period > 0) {
            const BigInt left = run.target - generation();
            skipped_ += left - remainder_of(left, period);
        }
        const BigInt first = engine_->generation();
        const BigInt length =
            std::min<BigInt>(run.target - generation(), std::min(next_review_, next_look_) - time_);
        if (length == 0) return;
        // An engine does not ask during a step that is over at once.
        if (first + skipped_ + run.length != run.target &&
            !run.monitor(1 - ratio(run.target - generation(), run.length))) {
            run.stopped = true;
            return;
        }
        const auto count = [&] { time_ += *(engine_->generation() - first).to_int64(); };
        try {
            step(run, length);
        } catch (...) {
            count();
            throw;
        }
        count();
    }

    /// Seconds to move the cells to the other engine.
    [[nodiscard]] double cost_to_move() const {
        return cost_of_snapshot +
               (cost_to_move_block * (kind() == EngineKind::dense ? blocks_ : blocks_over(world_)));
    }

    void review(const Run& run) {
        // The first lap of an engine is its start, and says little of its pace.
        const bool is_timed = std::exchange(is_warm_, true);
        if (!is_timed) lap_ = {};
        if (kind() == EngineKind::sparse) return is_timed ? review_sparse(run) : review_in(0);
        if (probe_) return review_dense(run);
        // A probe cuts a pass short, which is wasted if it is too late to gain by moving.
        if (pace_ * likely_ahead(run) < 2 * cost_to_move()) return review_in(cost_to_move());
        probe_.emplace(*engine_, world_, to_unsigned(time_));
        next_review_ = time_ + ActivityProbe::gap;
    }

    void review_in(double seconds) {
        // The sparse engine's pace may soar, so it is never trusted for longer than it has held.
        const double most = kind() == EngineKind::sparse ? static_cast<double>(time_ - edited_at_)
                                                         : longest_stretch;
        next_review_ = time_ + stretch_of(std::min(seconds / pace_, most));
        // The next look was planned at another pace.
        if (watch_.is_searching())
            next_look_ = std::min(next_look_, time_ + (2 * gap_between_looks()));
    }

    /// Takes the pace of the lap that is ending, and says whether one of `other` is worth moving
    /// for.
    bool is_beaten_by(double other, const Run& run) {
        const Lap lap = std::exchange(lap_, {});
        pace_ = lap.seconds / lap.generations;
        // The margin keeps two engines that are about as fast from taking turns.
        return (pace_ - (1.15 * other)) * likely_ahead(run) > 2 * cost_to_move();
    }

    void review_dense(const Run& run) {
        const double estimate =
            sparse_pace(std::exchange(probe_, std::nullopt)->share_changed(*engine_));
        const bool is_beaten = is_beaten_by(estimate, run);
        dense_pace_ = pace_;
        if (is_beaten && move_to(EngineKind::sparse)) {
            promised_pace_ = pace_ = estimate;
            return review_in(0);
        }
        // The further the sparse engine is behind, the longer it will take to catch up.
        review_in(std::max(shortest_review, spent_ / 8) *
                  std::clamp(2 * estimate / pace_ - 1, 1.0, 8.0));
    }

    void review_sparse(const Run& run) {
        const bool is_beaten = is_beaten_by(dense_pace_, run);
        if (const double promised = std::exchange(promised_pace_, 0); promised > 0 && is_beaten)
            sparse_error_ *= pace_ / promised;
        const bool has_moved = is_beaten && move_to(EngineKind::dense);
        review_in(has_moved ? 0 : std::max(shortest_review, spent_ / 8));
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
        blocks_ = unshared_leaves(*cells);
        next_look_ = time_ + watch_.observe(time_, std::move(cells), gap);
    }

    /// False, and the cells stay where they are, if they do not fit in that engine.
    bool move_to(EngineKind kind) {
        if (kind == EngineKind::dense && !dense_fits_) return false;
        try {
            const auto cells = engine_->snapshot();
            blocks_ = unshared_leaves(*cells);
            replace(make_engine(kind, setup_now(), Access::to_pattern(cells)));
        } catch (const MemoryError&) {
            sparse_error_ *= 2;
            return false;
        }
        is_warm_ = false;
        probe_.reset();
        return true;
    }

    Rect world_;
    int depth_;
    bool dense_fits_;
    double blocks_ = 0; // Of 64x64 with any cell, when they were last counted.

    // In seconds a generation.
    double pace_ = 0;
    double dense_pace_;
    double promised_pace_ = 0; // Of the sparse engine, from a move to it until it has been timed.
    double sparse_error_ = 1;  // How many times slower than estimated it has turned out.

    // In generations that were really stepped. Reviews and looks fall on multiples of four.
    std::int64_t time_ = 0;
    std::int64_t edited_at_ = 0;
    std::int64_t next_review_ = stretch_of(0);
    std::int64_t next_look_ = 0;

    bool is_warm_ = false;
    std::optional<ActivityProbe> probe_;
    CycleWatch watch_;
};

} // namespace

std::unique_ptr<Engine> make_finite_engine(const Setup& setup, const Pattern& cells) {
    return std::make_unique<FiniteEngine>(setup, cells);
}

} // namespace damier::life
