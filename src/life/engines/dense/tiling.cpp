#include "life/engines/dense/tiling.hpp"

#include "life/engines/dense/kernel.hpp"
#include "life/model/world.hpp"

#include <cmath>

namespace damier::life::dense {

/// Cuts a world into strips, for passes of one depth. Costs are in units of one row's generation.
class Tiling::Planner {
public:
    struct Plan {
        std::vector<Strips> strips;
        double cost = HUGE_VAL;
    };

    Planner(std::int64_t height, std::int64_t generations, std::int64_t vector_cells)
        : height_(height), generations_(generations), vector_cells_(vector_cells),
          row_cells_(band_columns * vector_cells) {}

    [[nodiscard]] Plan plan(const Topology& topology) const {
        const std::int64_t width = topology.width();
        const std::int64_t whole = width / widest(1);
        Plan best = for_rest(whole * widest(1), width % widest(1), 2);
        if (whole > 0) add(best, {{0, widest(1), margin(), 1}, whole});
        if (has_plain_edges(topology) && width <= row_cells_ && width % vector_cells_ == 0) {
            if (Plan closed = one_strip({0, width, 0, 1}); closed.cost < best.cost) return closed;
        }
        return best;
    }

private:
    /// Copying a row in and out, and folding it, costs about this many generations.
    static constexpr double cost_to_fold = 2.5;
    /// Each piece of that row adds this.
    static constexpr double cost_of_piece = 0.4;

    [[nodiscard]] std::int64_t margin() const { return 8 * ceil_div(generations_, 8); }
    /// The widest strip of which that many pieces fit in a row.
    [[nodiscard]] std::int64_t widest(std::int64_t pieces) const {
        return (row_cells_ / pieces / 8 * 8) - (2 * margin());
    }

    void add(Plan& plan, Strips strips) const {
        const auto pieces = static_cast<double>(strips.shape.pieces);
        const auto depth = static_cast<double>(generations_);
        const double rows = std::ceil(static_cast<double>(height_) / pieces);
        plan.cost += static_cast<double>(strips.across) *
                     (((rows + depth + (band_rows / 2.0)) * depth) +
                      ((rows + depth) * (cost_to_fold + (cost_of_piece * pieces))));
        plan.strips.push_back(strips);
    }

    [[nodiscard]] Plan one_strip(TileShape shape) const {
        // Pieces of only a few rows would be nearly all margin.
        const auto worthwhile =
            static_cast<std::int64_t>(std::sqrt(static_cast<double>(height_) / cost_of_piece));
        shape.pieces = std::min(row_cells_ / shape.pitch(), worthwhile);
        Plan plan{{}, 0};
        add(plan, {shape});
        return plan;
    }

    /// A strip that would leave much of the row empty may do better as two or three.
    [[nodiscard]] Plan for_rest(std::int64_t x, std::int64_t width, int cuts) const {
        if (width == 0) return {{}, 0};
        Plan best = one_strip({x, width, margin(), 1});
        for (std::int64_t pieces = 2; cuts > 0 && pieces <= 4; ++pieces) {
            const std::int64_t first = widest(pieces);
            if (first >= width) continue;
            Plan cut = for_rest(x + first, width - first, cuts - 1);
            add(cut, {{x, first, margin(), pieces}});
            if (cut.cost < best.cost) best = std::move(cut);
        }
        return best;
    }

    std::int64_t height_;
    std::int64_t generations_;
    std::int64_t vector_cells_;
    std::int64_t row_cells_;
};

Tiling::Tiling(const Topology& topology, std::int64_t deepest, int threads,
               std::int64_t vector_cells)
    : height_(topology.height()) {
    double least_cost = HUGE_VAL;
    for (const std::int64_t depth : std::array<std::int64_t, 5>{8, 16, 24, 32, most_generations}) {
        const std::int64_t generations = std::min(depth, deepest);
        auto [strips, cost] = Planner(height_, generations, vector_cells).plan(topology);
        cost /= static_cast<double>(generations);
        if (cost >= least_cost) continue;
        least_cost = cost;
        max_generations_ = generations;
        strips_ = std::move(strips);
    }

    // A thread is worth waking for this many rows' generations, which take some tens of
    // microseconds.
    constexpr double worthwhile_rows = 4096;
    const auto busy = static_cast<std::int64_t>(std::clamp<double>(
        least_cost * static_cast<double>(max_generations_) / worthwhile_rows, 1, threads));
    // A tile of this many rows takes about two milliseconds, after which a pass can be stopped.
    constexpr std::int64_t most_rows = 4096;
    for (Strips& strips : strips_) {
        strips.down = ceil_div(height_, most_rows * strips.shape.pieces);
        if (strips.across * strips.down < 16 * busy)
            strips.down = ceil_div(strips.down, busy) * busy;
        strips.down = ceil_div(height_, ceil_div(height_, strips.down));
    }
}

std::size_t Tiling::count() const {
    std::int64_t sum = 0;
    for (const Strips& strips : strips_) sum += strips.across * strips.down;
    return to_size(sum);
}

TilePlan Tiling::tile(std::size_t index) const {
    auto place = static_cast<std::int64_t>(index);
    const Strips* strips = strips_.data();
    for (; place >= strips->across * strips->down; ++strips) place -= strips->across * strips->down;
    TileShape shape = strips->shape;
    shape.x += place % strips->across * shape.width;
    const std::int64_t height = ceil_div(height_, strips->down);
    const std::int64_t y = place / strips->across * height;
    return {shape, y, std::min(height, height_ - y)};
}

} // namespace damier::life::dense
