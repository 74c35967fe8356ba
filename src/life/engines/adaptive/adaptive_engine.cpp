#include "life/engines/adaptive/adaptive_engine.hpp"

#include "core/platform/stopwatch.hpp"
#include "life/engines/engines.hpp"
#include "life/engines/hash/hash_engine.hpp"
#include "life/engines/sparse/sparse_engine.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"

#include <damier/error.hpp>

// The sparse engine's pace is steady, so a short run predicts its finish. HashLife's is not: it
// starts slowly and may then pull away without limit. So HashLife is given a stake, a small share
// of the time that the sparse engine would need, and runs until it has fallen that far behind.
// The sparse pace is then measured again, since the pattern may have grown, before giving up.

namespace damier::life {
namespace {

constexpr double stake_share = 0.08;
/// Seconds: long enough to time the sparse engine, and for a stake to be worth placing.
constexpr double shortest_trial = 0.002;
// Rough costs of a 64x64 block of cells in the sparse engine, in seconds.
constexpr double cost_to_load_block = 5e-6;
constexpr double cost_to_step_block = 5e-8;

class AdaptiveEngine final : public Engine {
public:
    AdaptiveEngine(const Setup& setup, const std::shared_ptr<const CellTree>& cells)
        : setup_(setup) {
        const double blocks = unshared_leaves(*cells);
        const bool repetitive = blocks > 1000 + (8.0 * static_cast<double>(cells->leaf_count()));
        if (!repetitive) sparse_ = try_sparse(cells, setup.memory);
        if (!sparse_) hash_ = std::make_unique<HashEngine>(setup, *cells);
        pace_ = blocks * cost_to_step_block;
    }

    [[nodiscard]] EngineKind kind() const override { return current().kind(); }
    [[nodiscard]] BigInt generation() const override { return current().generation(); }
    void write(PlanesView cells) override { current().write(cells); }
    Planes read(Rect area) override { return current().read(area); }
    BigInt population() override { return current().population(); }
    std::optional<Bounds> bounds() override { return current().bounds(); }
    std::shared_ptr<const CellTree> snapshot() override { return current().snapshot(); }

    bool advance(const BigInt& generations, const Monitor& monitor) override {
        Run run{generation() + generations, generations.to_double(), monitor};
        // No stepping would finish this, and a few steps first would cost HashLife a jump a bit.
        if (!hash_ && lost_ == 0 && generations.bit_width() > 40) {
            pace_ = std::max(pace_, cost_to_step_block);
            switch_engines();
        }
        while (generation() < run.target && !run.stopped) {
            try {
                hash_ ? run_hash(run) : run_sparse(run);
            } catch (const MemoryError&) {
                if (run.out_of_memory || !switch_engines()) throw;
                run.out_of_memory = true;
            }
        }
        return generation() == run.target;
    }

private:
    struct Run {
        BigInt target;
        double length;
        const Monitor& monitor;
        bool stopped = false;
        bool out_of_memory = false; ///< One engine was, so the other must finish.
    };

    [[nodiscard]] Engine& current() const { return hash_ ? *hash_ : *sparse_; }

    /// Runs `engine` until the end, or until `enough(seconds, generations)`. Returns the seconds.
    template <class Enough> static double run_until(Engine& engine, Run& run, Enough enough) {
        const BigInt remaining = run.target - engine.generation();
        const double count = std::min(remaining.to_double(), 1e300);
        const double share = count / std::min(run.length, 1e300);
        const Stopwatch stopwatch;
        engine.advance(remaining, [&](double done) {
            run.stopped = run.stopped || !run.monitor(1 - (share * (1 - done)));
            return !run.stopped &&
                   (run.out_of_memory || !enough(stopwatch.seconds(), done * count));
        });
        return stopwatch.seconds();
    }

    void time_sparse(Engine& sparse, Run& run, double seconds) {
        const BigInt start = sparse.generation();
        int checks = 0; // The first generations wake every tile, so a few more are needed.
        seconds = run_until(
            sparse, run, [&](double elapsed, double) { return ++checks > 8 && elapsed > seconds; });
        spent_ += seconds;
        if (sparse.generation() > start)
            pace_ = seconds / (sparse.generation() - start).to_double();
    }

    /// How far behind the sparse engine HashLife may fall, all told.
    [[nodiscard]] double stake(const Run& run) const {
        // An endless run is judged as a long one, so that it too ends up on the better engine.
        const double horizon = std::max(60.0, 4 * spent_);
        const double remaining = std::min((run.target - generation()).to_double(), 1e300);
        return stake_share * (spent_ + std::min(horizon, pace_ * remaining));
    }

    void run_sparse(Run& run) {
        time_sparse(*sparse_, run, std::max(shortest_trial, spent_ / 16));
        // Moving the cells there and back costs about as much as this many generations.
        const double least_useful = shortest_trial + (200 * pace_);
        if (!run.stopped && !run.out_of_memory && generation() < run.target &&
            stake(run) > (3 * lost_) + least_useful)
            switch_engines();
    }

    void run_hash(Run& run) {
        const double room = std::max(shortest_trial, stake(run) - lost_);
        const BigInt start = generation();
        const double seconds = run_until(*hash_, run, [&](double elapsed, double generations) {
            return elapsed - (generations * pace_) > room;
        });
        spent_ += seconds;
        // A lead is not banked: it says little about the pattern's future.
        lost_ = std::max(0.0, lost_ + seconds - ((generation() - start).to_double() * pace_));
        if (run.stopped || generation() == run.target) return;

        const auto cells = hash_->snapshot();
        const double blocks = unshared_leaves(*cells);
        const bool affordable =
            blocks * cost_to_load_block < shortest_trial + (stake_share * spent_);
        auto rival =
            affordable
                ? try_sparse(cells, setup_.memory - std::min(setup_.memory, hash_->memory_used()))
                : nullptr;
        if (rival) {
            time_sparse(*rival, run, shortest_trial / 2);
        } else {
            pace_ = blocks * cost_to_step_block;
        }
        if (stake(run) > 1.25 * lost_ && (!rival || rival->generation() < run.target)) return;
        if (!affordable || !switch_engines()) lost_ /= 2;
    }

    [[nodiscard]] Setup setup_now(std::uint64_t memory) const {
        Setup setup = setup_;
        if (hash_ || sparse_) setup.generation = generation();
        setup.memory = memory;
        return setup;
    }

    /// Null if the cells are too many, or too far apart.
    [[nodiscard]] std::unique_ptr<Engine> try_sparse(const std::shared_ptr<const CellTree>& cells,
                                                     std::uint64_t memory) const {
        try {
            return make_sparse_engine(setup_now(memory), Access::to_pattern(cells));
        } catch (const Error&) {
            return nullptr;
        }
    }

    /// False, changing nothing, if the other engine cannot hold the cells.
    bool switch_engines() {
        const auto cells = snapshot();
        const Setup setup = setup_now(setup_.memory);
        if (!hash_) {
            hash_ = std::make_unique<HashEngine>(setup, *cells);
            sparse_.reset();
            return true;
        }
        // HashLife's results go first, so that both engines are never at full size.
        hash_ = std::make_unique<HashEngine>(setup, *cells);
        sparse_ = try_sparse(cells, setup.memory);
        if (sparse_) hash_.reset();
        return !hash_;
    }

    Setup setup_;
    std::unique_ptr<Engine> sparse_; // One of these two is null.
    std::unique_ptr<HashEngine> hash_;
    double pace_ = 0;  // The sparse engine's, in seconds a generation.
    double spent_ = 0; // Seconds, in either engine.
    double lost_ = 0;  // Seconds that HashLife has cost beyond what the sparse engine would have.
};

} // namespace

std::unique_ptr<Engine> make_adaptive_engine(const Setup& setup, const Pattern& cells) {
    const auto runs_it = [&](EngineKind kind) { return engine_entry(kind).supports(setup.world); };
    if (runs_it(EngineKind::hash))
        return std::make_unique<AdaptiveEngine>(setup, Access::tree(cells, setup.memory));
    return make_engine(runs_it(EngineKind::dense) ? EngineKind::dense : EngineKind::sparse, setup,
                       cells);
}

} // namespace damier::life
