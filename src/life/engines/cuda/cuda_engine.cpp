#include "life/engines/cuda/cuda_engine.hpp"

#include "core/translate.hpp"
#include "life/engines/circuit/compiled_laws.hpp"
#include "life/engines/cuda/device.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_builder.hpp"
#include "life/model/world.hpp"

namespace damier::life {
namespace {

using cuda::Outcomes;
using cuda::Word;

/// Cells cross to and from the device in slabs of this width, and of the world's height.
constexpr std::int64_t slab_width = 512;

/// What a world's laws come to on the device.
struct DeviceLaws {
    std::array<Outcomes, 2> rules; ///< For even and odd generations.
    int depth;
};

Outcomes outcomes_of(const CompiledRule& rule) {
    Outcomes outcomes = 0;
    for (unsigned cells = 0; cells < neighbourhoods; ++cells) {
        if (rule.table[cells])
            outcomes |= 1U << ((2 * neighbour_count(cells)) + ((cells & centre) != 0 ? 1 : 0));
    }
    return outcomes;
}

DeviceLaws laws_of(const Setup& setup) {
    const CompiledLaws laws(setup.world, setup.non_viable);
    return {{outcomes_of(laws.rules[0]), outcomes_of(laws.rules[1])}, laws.depth};
}

class CudaEngine final : public Engine {
public:
    CudaEngine(const Setup& setup, const Pattern& cells)
        : world_(setup.world.topology.area()), laws_(laws_of(setup)), generation_(setup.generation),
          memory_(setup.memory), layout_{world_.width, world_.height, laws_.depth,
                                         setup.world.topology.kind() == Topology::Kind::torus},
          device_(cuda::open_device(layout_)) {
        if (const Soup* soup = Access::soup(cells); soup != nullptr && soup->area() == world_) {
            device_->fill(*soup);
            return;
        }
        const auto tree = Access::tree(cells, setup.memory);
        for (const Rect slab : slabs_over(world_)) {
            if (const Planes part = read_area(*tree, slab); !is_blank(part.view()))
                upload(part.view());
        }
    }

    [[nodiscard]] EngineKind kind() const override { return EngineKind::cuda; }
    [[nodiscard]] BigInt generation() const override { return generation_; }

    bool advance(const BigInt& generations, const Monitor& monitor) override {
        const std::int64_t total = steppable(generations);
        for (std::int64_t done = 0; done < total; done += cuda::margin) {
            if (!monitor(static_cast<double>(done) / generations.to_double())) return false;
            const auto depth = static_cast<int>(std::min<std::int64_t>(cuda::margin, total - done));
            const std::size_t parity = generation_.bit(0) ? 1 : 0;
            device_->step({laws_.rules[parity], laws_.rules[parity ^ 1]}, depth);
            generation_ += depth;
        }
        return true;
    }

    void write(PlanesView cells) override {
        for (const Rect slab : slabs_over(cells.area)) {
            Planes part = download(slab);
            paste(part.span(), cells);
            upload(part.view());
        }
    }

    Planes read(Rect area) override {
        Planes cells(area, laws_.depth);
        for (const Rect slab : slabs_over(area)) paste(cells.span(), download(slab).view());
        return cells;
    }

    BigInt population() override { return device_->summarise().population; }

    std::optional<Bounds> bounds() override {
        const auto [population, left, top, right, bottom] = device_->summarise();
        if (population == 0) return std::nullopt;
        return to_bounds({world_.x + left, world_.y + top, right - left, bottom - top});
    }

    std::shared_ptr<const CellTree> snapshot() override {
        TreeBuilder builder(snapshot_memory(memory_), laws_.depth);
        for (const Rect slab : slabs_over(world_)) builder.paste(download(slab).view());
        return std::make_shared<const CellTree>(std::move(builder).finish());
    }

private:
    [[nodiscard]] std::vector<Rect> slabs_over(Rect area) const {
        std::vector<Rect> slabs;
        for (std::int64_t x = world_.x; x < world_.right(); x += slab_width) {
            const Rect slab = intersection(world_, {x, world_.y, slab_width, world_.height});
            if (!intersection(slab, area).empty()) slabs.push_back(slab);
        }
        return slabs;
    }

    /// Visits each column of words with its place on the device, and its first cell within `slab`.
    template <class Visit> void for_each_column(Rect slab, int depth, Visit visit) const {
        for (int plane = 0; plane < depth; ++plane) {
            for (std::int64_t x = 0; x < slab.width; x += 32)
                visit(layout_.index(plane, (slab.x - world_.x + x) / 32, 0), plane, to_size(x));
        }
    }

    Planes download(Rect slab) {
        Planes cells(slab, laws_.depth);
        std::vector<Word> column(to_size(slab.height));
        for_each_column(slab, laws_.depth, [&](std::int64_t index, int plane, std::size_t x) {
            device_->download(index, column);
            const std::uint64_t inside = low_bits(to_size(slab.width) - x);
            for (std::int64_t y = slab.y; const Word word : column)
                cells.span().row(plane, y++)[x / 64] |= (word & inside) << (x % 64);
        });
        return cells;
    }

    void upload(PlanesView slab) {
        std::vector<Word> column(to_size(slab.area.height));
        for_each_column(slab.area, std::min(slab.depth, laws_.depth),
                        [&](std::int64_t index, int plane, std::size_t x) {
                            for (std::int64_t y = slab.area.y; Word & word : column)
                                word = static_cast<Word>(slab.row(plane, y++)[x / 64] >> (x % 64));
                            device_->upload(index, column);
                        });
    }

    Rect world_;
    DeviceLaws laws_;
    BigInt generation_;
    std::uint64_t memory_;
    cuda::Layout layout_;
    std::unique_ptr<cuda::Device> device_;
};

} // namespace

std::string cuda_objection(const World& world) {
    if (!has_plain_edges(world.topology)) {
        return tr("the cuda engine runs only finite tori and dead borders, and this world is {}",
                  name_of(world.topology));
    }
    if (world.rule.states() == 2 && is_totalistic(RuleBody::of(world.rule).table)) return {};
    return tr("the cuda engine runs only B/S rules, and this is {}", world.rule.to_string());
}

std::unique_ptr<Engine> make_cuda_engine(const Setup& setup, const Pattern& cells) {
    return std::make_unique<CudaEngine>(setup, cells);
}

} // namespace damier::life
