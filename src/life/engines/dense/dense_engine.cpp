#include "life/engines/dense/dense_engine.hpp"

#include "core/platform/machine.hpp"
#include "core/translate.hpp"
#include "life/engines/dense/sweeper.hpp"
#include "life/engines/dense/transposed_engine.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_builder.hpp"
#include "life/model/world.hpp"

namespace damier::life {
namespace {

class DenseEngine final : public Engine {
public:
    DenseEngine(const Setup& setup, const Pattern& cells)
        : topology_(setup.world.topology), laws_(setup.world, setup.non_viable),
          generation_(setup.generation), memory_(setup.memory),
          sweeper_(laws_, topology_, setup.threads), present_(planes(nullptr).size()) {
        Access::paste_cells(present(), cells);
    }

    [[nodiscard]] EngineKind kind() const override { return EngineKind::dense; }
    [[nodiscard]] BigInt generation() const override { return generation_; }

    bool advance(const BigInt& generations, const Monitor& monitor) override {
        if (future_.empty()) future_ = PageArray<std::uint64_t>(present_.size());
        const std::int64_t total = steppable(generations);
        const double scale = 1 / generations.to_double();
        for (std::int64_t done = 0; done < total;) {
            const std::int64_t depth = dense::next_depth(total - done, sweeper_.max_generations());
            const auto carry_on = [&](double part) {
                return monitor((static_cast<double>(done) + (part * static_cast<double>(depth))) *
                               scale);
            };
            // A pass that is stopped leaves the present as it was.
            if (!sweeper_.sweep(
                    {present(), planes(future_.data()), depth, generation_.bit(0) ? 1U : 0U},
                    carry_on))
                return false;
            std::swap(present_, future_);
            generation_ += depth;
            done += depth;
        }
        return true;
    }

    void write(PlanesView cells) override { paste(present(), cells); }

    Planes read(Rect area) override {
        Planes cells(area, laws_.depth);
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
        return {topology_.area(), laws_.depth, words};
    }
    PlanesSpan present() { return planes(present_.data()); }

    Topology topology_;
    CompiledLaws laws_;
    BigInt generation_;
    std::uint64_t memory_;
    dense::Sweeper sweeper_;
    PageArray<std::uint64_t> present_;
    PageArray<std::uint64_t> future_;
};

/// A narrow world is stored transposed, so that its rows fill the vectors.
Rect dense_storage(const Topology& topology) {
    // Each row costs its cells, its margins, and as much again as several hundred cells to copy.
    const auto padded_cells = [](std::int64_t width, std::int64_t height) {
        return static_cast<double>(width + 256) * static_cast<double>(height + 24);
    };
    const Rect area = topology.area();
    const bool is_narrow =
        padded_cells(area.width, area.height) > 1.5 * padded_cells(area.height, area.width);
    return is_narrow ? Access::transposed(topology).area() : area;
}

} // namespace

std::string dense_objection(const World& world) {
    if (!runs_on_bits(world.rule))
        return tr("the dense engine does not run the rule {}", world.rule.to_string());
    if (world.topology.is_finite()) return {};
    return tr("the dense engine runs only finite worlds, and this world is {}",
              name_of(world.topology));
}

Cost dense_cost(const Setup& setup, const Survey&) {
    constexpr double cost_of_vector = 1.8e-9;
    // Even the smallest world takes two bands.
    constexpr double fewest_vectors = 2 * dense::band_rows * dense::band_columns;
    static const auto vector_bytes = static_cast<double>(8 * dense::best_kernel().vector_words);
    const Topology& topology = setup.world.topology;
    const double vectors = bytes_for(inflated(dense_storage(topology), 24), 1) / vector_bytes;
    return {cost_to_move_block * blocks_over(topology.area()),
            cost_of_vector * std::max(vectors, fewest_vectors) *
                depth_for(setup.world, setup.non_viable)};
}

std::unique_ptr<Engine> make_dense_engine(const Setup& setup, const Pattern& cells) {
    const Rect area = setup.world.topology.area();
    const Rect stored = dense_storage(setup.world.topology);
    check_memory(tr("a {}x{} world", area.width, area.height),
                 2 * bytes_for(stored, depth_for(setup.world, setup.non_viable)), setup.memory);
    if (stored != area) return make_transposed_engine(setup, cells, make_dense_engine);
    return std::make_unique<DenseEngine>(setup, cells);
}

} // namespace damier::life
