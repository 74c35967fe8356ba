#include "life/engines/cuda/cuda_engine.hpp"

#include "core/translate.hpp"
#include "life/compiler/compiled_laws.hpp"
#include "life/compiler/synthesis.hpp"
#include "life/engines/cuda/device.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_builder.hpp"
#include "life/model/world.hpp"

namespace damier::life {
namespace {

/// The whole world crosses to and from the device in pieces, to bound the memory that it takes
/// here. At 2 MB a plane, a piece is large enough to hide the fixed cost of a copy.
constexpr std::int64_t piece_side = 4096;

/// The monitor is called after passes over about this many bits, which take 2 ms at 35 T cell
/// updates a second. Each call leaves the GPU idle for some microseconds.
constexpr std::int64_t bits_between_calls = std::int64_t{1} << 32;
/// However small the world, a pass counts as this many bits: 15 microseconds at that rate, which
/// allows for two launches and one tile's 16 generations.
constexpr std::int64_t least_bits_a_pass = std::int64_t{1} << 25;

std::vector<circuit::Netlist> phases_of(const CompiledLaws& laws) {
    std::vector<circuit::Netlist> phases;
    for (const CompiledRule& rule : laws.rules.first(laws.flickers ? 2 : 1))
        phases.push_back(circuit::synthesise(rule.table, 3, circuit::Effort::search));
    return phases;
}

class CudaEngine final : public Engine {
public:
    CudaEngine(const Setup& setup, const Pattern& cells)
        : world_(setup.world.topology.area()), laws_(setup.world, setup.non_viable),
          generation_(setup.generation), memory_(setup.memory),
          layout_(cuda::fastest_layout(world_.width, world_.height, laws_.depth,
                                       setup.world.topology.kind() == Topology::Kind::torus)),
          device_(cuda::open_device(layout_, phases_of(laws_))) {
        if (const Soup* soup = Access::soup(cells); soup != nullptr && soup->area() == world_) {
            device_->fill(*soup);
            return;
        }
        const auto tree = Access::tree(cells, setup.memory);
        for (const Rect piece : pieces()) {
            if (const Planes part = read_area(*tree, piece); !is_blank(part.view()))
                upload(part.view());
        }
    }

    [[nodiscard]] EngineKind kind() const override { return EngineKind::cuda; }
    [[nodiscard]] BigInt generation() const override { return generation_; }

    bool advance(const BigInt& generations, const Monitor& monitor) override {
        const std::int64_t total = steppable(generations);
        // The padding counts, since it is most of the work in a thin world.
        const std::int64_t bits =
            std::max(32 * layout_.plane_size() * layout_.depth, least_bits_a_pass);
        const std::int64_t parts = std::max<std::int64_t>(bits / bits_between_calls, 1);
        const std::int64_t parts_between_calls =
            std::max<std::int64_t>(bits_between_calls / bits, 1);
        std::int64_t queued = 0;
        for (std::int64_t done = 0; done < total; done += cuda::margin) {
            const cuda::Pass pass{
                generation_.bit(0) ? 1 : 0,
                static_cast<int>(std::min<std::int64_t>(cuda::margin, total - done)), parts};
            for (std::int64_t part = 0; part < parts; ++part, ++queued) {
                if (queued % parts_between_calls == 0) {
                    if (queued > 0) device_->wait();
                    if (!monitor(static_cast<double>(done) / generations.to_double())) return false;
                }
                device_->step(pass, part);
            }
            generation_ += pass.generations;
        }
        device_->wait();
        return true;
    }

    void write(PlanesView cells) override {
        if (!cells.area.empty()) upload(cells);
    }

    Planes read(Rect area) override {
        const Rect inside = intersection(area, world_);
        if (!inside.empty() && inside == area) return download(area);
        Planes cells(area, laws_.depth);
        if (!inside.empty()) paste(cells.span(), download(inside).view());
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
        for (const Rect piece : pieces()) builder.paste(download(piece).view());
        return std::make_shared<const CellTree>(std::move(builder).finish());
    }

private:
    [[nodiscard]] std::vector<Rect> pieces() const {
        std::vector<Rect> all;
        for (std::int64_t y = world_.y; y < world_.bottom(); y += piece_side) {
            for (std::int64_t x = world_.x; x < world_.right(); x += piece_side)
                all.push_back(intersection(world_, {x, y, piece_side, piece_side}));
        }
        return all;
    }

    [[nodiscard]] Rect from_corner(Rect area) const {
        return {area.x - world_.x, area.y - world_.y, area.width, area.height};
    }

    Planes download(Rect area) {
        Planes cells(area, laws_.depth);
        device_->download({from_corner(area), laws_.depth, cells.span().words});
        return cells;
    }

    void upload(PlanesView cells) {
        if (cells.depth >= laws_.depth)
            return device_->upload({from_corner(cells.area), laws_.depth, cells.words});
        Planes deeper(cells.area, laws_.depth);
        paste(deeper.span(), cells);
        upload(deeper.view());
    }

    Rect world_;
    CompiledLaws laws_;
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
    if (is_two_state_table(world.rule)) return {};
    return tr("the cuda engine runs only two-state rules of the nearest neighbours, and this is {}",
              world.rule.to_string());
}

std::unique_ptr<Engine> make_cuda_engine(const Setup& setup, const Pattern& cells) {
    return std::make_unique<CudaEngine>(setup, cells);
}

} // namespace damier::life
