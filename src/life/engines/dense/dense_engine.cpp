#include "life/engines/dense/dense_engine.hpp"

#include "core/machine.hpp"
#include "core/thread_pool.hpp"
#include "life/engines/dense/tile_stepper.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_builder.hpp"
#include "life/model/world.hpp"

#include <fmt/core.h>

namespace damier::life {
namespace {

class DenseEngine final : public Engine {
public:
    DenseEngine(const Setup& setup, const Pattern& cells)
        : topology_(setup.world.topology), program_(setup.world, setup.non_viable),
          generation_(setup.generation), memory_(setup.memory), kernel_(dense::best_kernel()),
          tiling_(topology_, program_.depth, setup.threads, kernel_.vector_words),
          pool_(setup.threads), present_(planes(nullptr).size()) {
        if (const Soup* soup = Access::soup(cells)) {
            soup->fill(present());
        } else {
            for_each_leaf(*Access::tree(cells), topology_.area(),
                          [&](PlanesView leaf) { paste(present(), leaf); });
        }
    }

    [[nodiscard]] EngineKind kind() const override { return EngineKind::dense; }
    [[nodiscard]] BigInt generation() const override { return generation_; }

    bool advance(const BigInt& generations, const Monitor& monitor) override {
        if (future_.empty()) future_ = PageArray<std::uint64_t>(present_.size());
        while (steppers_.size() < std::min(pool_.size(), tiling_.count())) {
            steppers_.emplace_back(program_, topology_, tiling_, kernel_);
        }
        const std::int64_t total = steppable(generations);
        const double scale = 1 / generations.to_double();
        for (std::int64_t done = 0; done < total;) {
            // Passes of equal depth, since a shallow one costs as many trips to memory.
            const std::int64_t passes = ceil_div(total - done, tiling_.max_generations());
            const std::int64_t depth = ceil_div(total - done, passes);
            const auto carry_on = [&](double part) {
                return monitor((static_cast<double>(done) + (part * static_cast<double>(depth))) *
                               scale);
            };
            if (!pass(depth, carry_on)) return false;
            done += depth;
        }
        return true;
    }

    void write(PlanesView cells) override { paste(present(), cells); }

    Planes read(Rect area) override {
        Planes cells(area, program_.depth);
        paste(cells.span(), present());
        return cells;
    }

    BigInt population() override { return life::population(present()); }

    std::optional<Bounds> bounds() override {
        return to_bounds(bounding_box(present(), Cells::populated));
    }

    std::shared_ptr<const CellTree> snapshot() override {
        future_ = {}; // The tree takes its place, so a world still costs two copies at most.
        return std::make_shared<const CellTree>(to_tree(present(), snapshot_memory(memory_)));
    }

private:
    [[nodiscard]] PlanesSpan planes(std::uint64_t* words) const {
        return {topology_.area(), program_.depth, words};
    }
    PlanesSpan present() { return planes(present_.data()); }

    /// A pass that is stopped leaves the present as it was.
    template <class CarryOn> bool pass(std::int64_t generations, CarryOn carry_on) {
        const std::size_t parity = generation_.bit(0) ? 1 : 0;
        std::atomic<bool> stopped = false;
        pool_.run(tiling_.count(), [&](std::size_t tile, std::size_t worker) {
            const double part = static_cast<double>(tile) / static_cast<double>(tiling_.count());
            if (worker == 0 && !stopped && !carry_on(part)) stopped = true;
            if (stopped) return;
            steppers_[worker].advance(present(), planes(future_.data()), tiling_.tile(tile),
                                      generations, parity);
        });
        if (stopped) return false;
        std::swap(present_, future_);
        generation_ += generations;
        return true;
    }

    Topology topology_;
    Program program_;
    BigInt generation_;
    std::uint64_t memory_;
    dense::Kernel kernel_;
    dense::Tiling tiling_;
    std::vector<dense::TileStepper> steppers_;
    ThreadPool pool_;
    PageArray<std::uint64_t> present_;
    PageArray<std::uint64_t> future_;
};

} // namespace

std::unique_ptr<Engine> make_dense_engine(const Setup& setup, const Pattern& cells) {
    const Rect area = setup.world.topology.area();
    check_memory(fmt::format("a {}x{} world", area.width, area.height),
                 2 * bytes_for(area, depth_for(setup.world, setup.non_viable)), setup.memory);
    return std::make_unique<DenseEngine>(setup, cells);
}

} // namespace damier::life
