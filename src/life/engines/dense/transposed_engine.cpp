#include "life/engines/dense/transposed_engine.hpp"

#include "life/model/access.hpp"
#include "life/model/ghosts.hpp"
#include "life/model/tree_builder.hpp"
#include "life/model/world.hpp"
#include "life/rules/body.hpp"

namespace damier::life {
namespace {

/// The whole world is turned this many rows at a time, so that it is never held the wide way.
constexpr std::int64_t rows_at_a_time = 4096;

constexpr Rect transposed(Rect area) { return {area.y, area.x, area.height, area.width}; }

Planes transposed(PlanesView cells) {
    Planes turned(transposed(cells.area), cells.depth);
    paste_ghost(turned.span(), cells, {transposed(cells.area), cells.area, transposes});
    return turned;
}

class TransposedEngine final : public Engine {
public:
    TransposedEngine(const Setup& setup, const Pattern& cells, std::unique_ptr<Engine> inner)
        : world_(setup.world.topology.area()), depth_(depth_for(setup.world, setup.non_viable)),
          memory_(setup.memory), inner_(std::move(inner)) {
        for_each_band([&](Rect area) {
            Planes band(area, depth_);
            Access::paste_cells(band.span(), cells);
            inner_->write(transposed(band.view()).view());
        });
    }

    [[nodiscard]] EngineKind kind() const override { return inner_->kind(); }
    [[nodiscard]] BigInt generation() const override { return inner_->generation(); }
    bool advance(const BigInt& generations, const Monitor& monitor) override {
        return inner_->advance(generations, monitor);
    }
    void write(PlanesView cells) override { inner_->write(transposed(cells).view()); }
    Planes read(Rect area) override { return transposed(inner_->read(transposed(area)).view()); }
    BigInt population() override { return inner_->population(); }

    std::optional<Bounds> bounds() override {
        const auto box = inner_->bounds();
        return box ? std::optional(Bounds{box->y, box->x, box->height, box->width}) : std::nullopt;
    }

    std::shared_ptr<const CellTree> snapshot() override {
        TreeBuilder builder(snapshot_memory(memory_), depth_);
        for_each_band([&](Rect area) { builder.paste(read(area).view()); });
        return std::make_shared<const CellTree>(std::move(builder).finish());
    }

private:
    void for_each_band(const std::function<void(Rect)>& visit) const {
        for (std::int64_t y = world_.y; y < world_.bottom(); y += rows_at_a_time)
            visit(intersection(world_, {world_.x, y, world_.width, rows_at_a_time}));
    }

    Rect world_;
    int depth_;
    std::uint64_t memory_;
    std::unique_ptr<Engine> inner_;
};

} // namespace

std::unique_ptr<Engine> make_transposed_engine(const Setup& setup, const Pattern& cells,
                                               std::unique_ptr<Engine> (*make)(const Setup&,
                                                                               const Pattern&)) {
    Setup turned = setup;
    turned.world.rule = RuleBody::transposed(setup.world.rule);
    turned.world.topology = Access::transposed(setup.world.topology);
    return std::make_unique<TransposedEngine>(setup, cells, make(turned, Pattern()));
}

} // namespace damier::life
