#include "life/engines/bytes/tile_engine.hpp"

#include "core/thread_pool.hpp"
#include "core/translate.hpp"
#include "life/engines/bytes/rows.hpp"
#include "life/engines/bytes/stepper.hpp"
#include "life/engines/bytes/tiles.hpp"
#include "life/model/tree_queries.hpp"

// A cell can change only if one within its range has just changed. So each tile keeps the rectangle
// that is due, and a generation computes those alone: a lone ant costs a few cells, however large
// its trail. All the results are gathered before any is stored, so that a generation can be given
// up at any point.

namespace damier::life {
namespace {

using bytes::Tile;

/// Cells to compute in a generation, below which sharing it gains nothing.
constexpr std::size_t fewest_shared_cells = 1 << 15;
/// This many cells are some tens of microseconds of work.
constexpr std::size_t cells_between_polls = 1 << 15;

/// As in Golly, the triangles of a bounded world alternate from its top left corner.
std::int64_t parity_shift_of(const World& world) {
    const auto* counting = std::get_if<Counting>(&RuleBody::of(world.rule).law);
    if (counting == nullptr || !counting->alternates) return 0;
    return ((world.topology.width() / 2) + (world.topology.height() / 2)) % 2;
}

class TileEngine final : public Engine {
public:
    TileEngine(const Setup& setup, const CellTree& cells)
        : rule_(setup.world.rule), range_(rule_.range()), world_(setup.world.topology.area()),
          parity_shift_(parity_shift_of(setup.world)), start_(setup.generation),
          memory_(setup.memory), tiles_(setup.world, setup.memory), pool_(usable_threads(setup)) {
        for_each_leaf(cells, world_, [&](PlanesView leaf) {
            tiles_.write(leaf);
            note_change(bounding_box(leaf, Cells::populated));
        });
    }

    [[nodiscard]] EngineKind kind() const override { return EngineKind::sparse; }
    [[nodiscard]] BigInt generation() const override { return start_ + steps_; }

    bool advance(const BigInt& generations, const Monitor& monitor) override {
        const std::int64_t total = steppable(generations);
        const double scale = 1 / generations.to_double();
        for (std::int64_t done = 0; done < total; ++done) {
            if (changes_.empty() && earlier_changes_.empty() && awake_.empty()) {
                start_ += generations - done;
                return true;
            }
            const auto carry_on = [&] { return monitor(static_cast<double>(done) * scale); };
            if (!step(std::ref(carry_on))) return false;
        }
        return true;
    }

    void write(PlanesView cells) override {
        snapshot_.reset();
        note_change(cells.area);
        tiles_.write(cells);
    }

    Planes read(Rect area) override { return tiles_.read(area); }
    BigInt population() override { return tiles_.population(); }
    std::optional<Bounds> bounds() override { return to_bounds(tiles_.bounding_box()); }

    std::shared_ptr<const CellTree> snapshot() override {
        if (!snapshot_)
            snapshot_ = std::make_shared<const CellTree>(tiles_.to_tree(snapshot_memory(memory_)));
        return snapshot_;
    }

private:
    struct Job {
        Tile* tile;
        std::size_t result = 0; ///< An offset into results_.
        Rect changed{};
    };

    struct Workspace {
        std::unique_ptr<bytes::Stepper> stepper;
        std::unique_ptr<State[]> window;
    };

    [[nodiscard]] std::size_t stride_for(Rect area) const {
        return to_size(area.width + (2 * range_));
    }
    [[nodiscard]] std::size_t window_side() const { return to_size(tiles_.side() + (2 * range_)); }
    [[nodiscard]] std::uint64_t workspace_bytes() const {
        return (window_side() * window_side()) + bytes::stepper_bytes(rule_, window_side());
    }
    [[nodiscard]] int usable_threads(const Setup& setup) const {
        return static_cast<int>(std::clamp<std::uint64_t>(setup.memory / 4 / workspace_bytes(), 1,
                                                          to_unsigned(setup.threads)));
    }

    void note_change(Rect area) {
        if (!area.empty()) changes_.push_back(area);
    }

    void wake_around(Rect area) {
        tiles_.for_each_slot(intersection(inflated(area, range_), world_),
                             [&](Point slot, Rect part) {
                                 Tile& tile = tiles_.at(slot);
                                 if (tile.due.empty()) awake_.push_back({&tile});
                                 tile.due = enclosing(tile.due, part);
                             });
    }

    void wake_for(const std::vector<Rect>& changes) {
        for (const Rect change : changes) {
            wake_around(change);
            if (enclosing(inflated(change, range_), world_) == world_) continue;
            for (const Ghost& ghost : tiles_.ghosts()) {
                if (const Ghost seen = ghost.reversed().within(change); !seen.area.empty())
                    wake_around(seen.source);
            }
        }
    }

    /// Returns false if `carry_on` stopped the step.
    bool step(const std::function<bool()>& carry_on) {
        wake_for(changes_);
        wake_for(earlier_changes_);
        std::size_t cells = 0;
        for (Job& job : awake_)
            job.result = std::exchange(
                cells, cells + bytes::Patch::slack +
                           (stride_for(job.tile->due) * to_size(job.tile->due.height)));
        if (cells > results_.size()) {
            check_memory(translatable("the pattern"), 2.0 * static_cast<double>(cells), memory_);
            results_.append(cells - results_.size());
        }
        if (!compute_all(cells >= fewest_shared_cells && awake_.size() > 1, carry_on)) return false;
        for (const Job& job : awake_) {
            if (!job.changed.empty()) tiles_.fill_in(*job.tile, results_.size());
        }
        spare_changes_.reserve(awake_.size());
        store_results();
        return true;
    }

    bool compute_all(bool is_shared, const std::function<bool()>& carry_on) {
        while (workspaces_.size() < (is_shared ? pool_.size() : 1)) {
            workspaces_.push_back(
                {bytes::make_stepper(rule_, window_side()),
                 std::make_unique<State[]>((window_side() * window_side()) + bytes::Patch::slack)});
        }
        const int phase =
            RuleBody::of(rule_).period == 2 && start_.bit(0) != (steps_ % 2 == 1) ? 1 : 0;
        std::atomic<bool> is_stopped = false;
        const auto run_job = [&](std::size_t index, std::size_t worker) {
            const auto is_wanted = [&] {
                if (worker == 0 && !is_stopped && !carry_on()) is_stopped = true;
                return !is_stopped;
            };
            Job& job = awake_[index];
            // A small job has a fixed cost too.
            if (worker == 0) unpolled_ += 256 + to_size(job.tile->due.width * job.tile->due.height);
            if (worker == 0 && unpolled_ > cells_between_polls) {
                unpolled_ = 0;
                is_wanted();
            }
            if (!is_stopped) compute(job, workspaces_[worker], phase, std::ref(is_wanted));
        };
        if (is_shared) {
            pool_.run(awake_.size(), std::ref(run_job));
        } else {
            for (std::size_t index = 0; index < awake_.size(); ++index) run_job(index, 0);
        }
        return !is_stopped;
    }

    void compute(Job& job, Workspace& workspace, int phase,
                 const std::function<bool()>& is_wanted) {
        const Rect due = job.tile->due;
        const std::size_t stride = stride_for(due);
        tiles_.look(inflated(due, range_), workspace.window.get(), stride);
        const State* const cells = &workspace.window[to_size(range_) * (stride + 1)];
        State* const next = &results_[job.result];
        workspace.stepper->step({{due.x + parity_shift_, due.y, due.width, due.height},
                                 stride,
                                 cells,
                                 next,
                                 phase,
                                 &is_wanted});
        job.changed = bytes::difference(cells, next, stride, due);
    }

    void store_results() {
        // If the rule differs between odd and even generations, a cell rests only after both.
        if (RuleBody::of(rule_).period == 2) std::swap(earlier_changes_, changes_);
        std::swap(changes_, spare_changes_);
        changes_.clear();
        for (const auto& [tile, result, changed] : awake_) {
            const Rect due = std::exchange(tile->due, {});
            if (changed.empty()) {
                if (tile->population() == 0) tiles_.drop(*tile);
                continue;
            }
            const std::size_t stride = stride_for(due);
            const State* from = &results_[result + (to_size(changed.y - due.y) * stride) +
                                          to_size(changed.x - due.x)];
            bytes::copy_rows(from, stride, tile->edit({changed.x, changed.y}),
                             to_size(tiles_.side()), changed);
            changes_.push_back(changed);
        }
        awake_.clear();
        snapshot_.reset();
        ++steps_;
    }

    Rule rule_;
    std::int64_t range_;
    Rect world_;
    std::int64_t parity_shift_;
    BigInt start_;
    std::int64_t steps_ = 0;
    std::uint64_t memory_;
    bytes::Tiles tiles_;
    std::vector<Rect> changes_;
    std::vector<Rect> earlier_changes_;
    std::vector<Rect> spare_changes_; // Has room already, so that storing a generation cannot fail.
    std::vector<Job> awake_;
    PageArray<State> results_;
    std::vector<Workspace> workspaces_;
    std::size_t unpolled_ = 0;
    std::shared_ptr<const CellTree> snapshot_; // Null after the cells change.
    ThreadPool pool_;
};

} // namespace

std::unique_ptr<Engine> make_tile_engine(const Setup& setup, const CellTree& cells) {
    check_memory(translatable("the pattern"),
                 unshared_leaves(cells) * CellTree::leaf_side * CellTree::leaf_side, setup.memory);
    return std::make_unique<TileEngine>(setup, cells);
}

} // namespace damier::life
