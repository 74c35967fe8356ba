#include "life/engines/sparse/sparse_engine.hpp"

#include "core/platform/machine.hpp"
#include "core/ratio.hpp"
#include "core/thread_pool.hpp"
#include "core/translate.hpp"
#include "life/engines/bytes/tile_engine.hpp"
#include "life/engines/sparse/border.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_builder.hpp"
#include "life/model/tree_queries.hpp"

#include <damier/error.hpp>

namespace damier::life {
namespace {

/// This many tiles are a few microseconds of work, so that threads finish a visit together.
constexpr std::size_t tiles_per_job = 128;
/// With fewer jobs, handing them out to threads costs as much as it gains.
constexpr std::size_t fewest_shared_jobs = 4;
/// The monitor is called after this many tiles, which take well under a millisecond.
constexpr std::size_t tiles_between_calls = 8192;

class SparseEngine final : public Engine {
public:
    SparseEngine(const Setup& setup, const CellTree& cells)
        : laws_(setup.world, setup.non_viable), generation_(setup.generation),
          memory_(setup.memory), kernel_(sparse::best_kernel()),
          tiles_(laws_.depth, kernel_.lanes, setup.memory), pool_(setup.threads) {
        for_each_leaf(cells, everywhere, [&](PlanesView leaf) { tiles_.write(leaf); });
        if (setup.world.topology != Topology())
            border_.emplace(setup.world, setup.non_viable, kernel_, tiles_);
    }

    [[nodiscard]] EngineKind kind() const override { return EngineKind::sparse; }
    [[nodiscard]] BigInt generation() const override { return generation_; }

    bool advance(const BigInt& generations, const Monitor& monitor) override {
        const BigInt target = generation_ + generations;
        const int longest = longest_stride_for(generations);
        std::size_t work = 0;
        for (std::int64_t left = steppable(generations); left > 0;) {
            const Stride stride = stride_for(left == 1 ? 1 : longest);
            if (tiles_.activity() == 0 && strides_ == std::array{stride, stride} && left > 4) {
                // Everything repeats every two visits, for ever.
                generation_ += ((target - generation_) >> 2) << 2;
                left = steppable(target - generation_);
                continue;
            }
            work += 1 + tiles_.activity();
            if (work > tiles_between_calls) {
                if (!monitor(1 - ratio(target - generation_, generations))) return false;
                work = 0;
            }
            visit(stride);
            left -= stride.generations;
        }
        return true;
    }

    void write(PlanesView cells) override {
        tiles_.write(cells);
        if (border_) border_->wake_viewers(cells.area);
    }

    Planes read(Rect area) override {
        Planes cells(area, laws_.depth);
        tiles_.for_each(area, [&](PlanesView tile) { paste(cells.span(), tile); });
        return cells;
    }

    BigInt population() override { return tiles_.population(kernel_); }

    std::optional<Bounds> bounds() override { return to_bounds(tiles_.bounds()); }

    std::shared_ptr<const CellTree> snapshot() override {
        TreeBuilder builder(snapshot_memory(memory_), laws_.depth);
        tiles_.for_each(everywhere, [&](PlanesView tile) { builder.paste(tile); });
        return std::make_shared<const CellTree>(std::move(builder).finish());
    }

private:
    /// What a visit computes. Tiles may sleep only while this stays the same for their phase.
    struct Stride {
        int generations = 0;
        bool odd = false;
        friend bool operator==(const Stride&, const Stride&) = default;
    };

    /// Two generations a visit are quicker, but a change of stride wakes every tile twice, and an
    /// odd run needs two changes. So the stride stays 1 until that has cost about as much.
    int longest_stride_for(const BigInt& generations) {
        if (border_ && border_->longest_stride() == 1) return 1;
        const bool is_odd = generations.bit(0);
        if (!is_odd && strides_[0].generations != 1 && strides_[1].generations != 1) return 2;
        const double extra = generations.to_double() * static_cast<double>(tiles_.activity()) / 2;
        extra_visits_ = is_odd ? 0 : extra_visits_ + extra;
        constexpr double longest_single_run = 1024; // The activity may grow meanwhile.
        const double waking = 4 * static_cast<double>(tiles_.size());
        return generations.to_double() < longest_single_run &&
                       std::max(extra, extra_visits_) < waking
                   ? 1
                   : 2;
    }

    [[nodiscard]] Stride stride_for(int generations) const {
        return {generations, laws_.flickers && generation_.bit(0)};
    }

    void visit(Stride stride) {
        // The strides are cleared until the visit is complete, in case it runs out of memory.
        std::array strides = std::exchange(strides_, {});
        if (std::exchange(strides[tiles_.phase()], stride) != stride) {
            tiles_.wake_all();
            if (border_) border_->wake_all();
        }

        const sparse::Visit plan = tiles_.plan_visit(laws_, stride.odd ? 1 : 0, stride.generations);
        if (!border_ && pool_.size() > 1 && tiles_.is_worth_sharing()) {
            tiles_.visit_together(kernel_, plan, pool_);
            generation_ += stride.generations;
            tiles_.finish_together();
        } else {
            visit_listed(plan);
        }
        strides_ = strides;
    }

    void visit_listed(const sparse::Visit& plan) {
        tiles_.list_awake();
        const std::size_t inner = border_ ? border_->set_apart() : tiles_.awake().size();
        const std::span awake = tiles_.awake().first(inner);
        if (border_) border_->visit(plan, tiles_.awake().subspan(inner), tiles_.changes() + inner);
        if (const std::size_t jobs = awake.size() / tiles_per_job;
            jobs < fewest_shared_jobs || pool_.size() == 1) {
            kernel_.visit(plan, awake, tiles_.changes());
        } else {
            pool_.run(jobs, [&](std::size_t job, std::size_t) {
                const std::size_t first = awake.size() * job / jobs;
                const std::size_t end = awake.size() * (job + 1) / jobs;
                kernel_.visit(plan, awake.subspan(first, end - first), tiles_.changes() + first);
            });
        }
        generation_ += plan.generations;
        tiles_.finish_visit();
        if (border_) border_->finish_visit();
    }

    CompiledLaws laws_;
    BigInt generation_;
    std::uint64_t memory_;
    sparse::Kernel kernel_;
    sparse::TileMap tiles_;
    std::optional<sparse::Border> border_; // None on the plane.
    std::array<Stride, 2> strides_{};      // The stride of the last visit in each phase.
    double extra_visits_ = 0; // Tile visits that a stride of 1 has added since the last odd run.
    ThreadPool pool_;
};

} // namespace

Cost sparse_cost(const Setup& setup, const Survey& survey) {
    const double start = cost_to_move_block * survey.blocks;
    const Topology& topology = setup.world.topology;
    if (const bool on_bits = runs_on_bits(setup.world.rule); !on_bits || !topology.is_finite())
        return {start, std::max(1.0, survey.blocks) * (on_bits ? 5e-8 : 2e-6)};

    constexpr double cost_of_tile = 20e-9;
    constexpr double cost_of_edge_tile = 200e-9;
    const double across = (static_cast<double>(topology.width()) / sparse::tile_side) + 1;
    const double down = (static_cast<double>(topology.height()) / sparse::tile_side) + 1;
    const double inner = std::max(0.0, across - 2) * std::max(0.0, down - 2);
    const double all_awake =
        (inner * cost_of_tile) + (((across * down) - inner) * cost_of_edge_tile);
    return {start, depth_for(setup.world, setup.non_viable) *
                       (cost_of_tile + (survey.activity * all_awake))};
}

std::unique_ptr<Engine> make_sparse_engine(const Setup& setup, const Pattern& pattern) {
    const auto tree = Access::tree(pattern, setup.memory);
    const CellTree& cells = *tree;
    // Half the limit leaves more room than any pattern can cross one step at a time.
    if (BigInt(1) << cells.level() > coordinate_limit) {
        throw Error(tr("the sparse engine cannot run a pattern beyond 2^60 from the origin"));
    }
    if (!runs_on_bits(setup.world.rule)) return make_tile_engine(setup, cells);
    constexpr double least_bytes_per_leaf = 1024;
    check_memory(translatable("the pattern"), unshared_leaves(cells) * least_bytes_per_leaf,
                 setup.memory);
    return std::make_unique<SparseEngine>(setup, cells);
}

} // namespace damier::life
