#include "life/picture/raster.hpp"

#include "life/model/tree_queries.hpp"

#include <cmath>

namespace damier::life {
namespace {

Ink ink_of(Code code) {
    if (code == 0) return dead_ink;
    if (code == blocked_code) return non_viable_ink;
    return static_cast<Ink>(first_shade + (code >> counter_plane));
}

/// A table, since a square root for each pixel would be most of a frame's cost.
Ink ink_of_density(float density) {
    constexpr int steps = 1024;
    static const auto inks = [] {
        std::array<Ink, steps + 1> table{};
        for (int step = 0; step <= steps; ++step) {
            // Life is seldom denser than a half, and mostly far sparser.
            const double fullness = std::sqrt(std::min(1.0, 2.0 * step / steps));
            table[to_size(step)] =
                static_cast<Ink>(first_shade + std::lround((1 - fullness) * (density_shades - 1)));
        }
        return table;
    }();
    return density > 0 ? inks[to_size(static_cast<int>(density * steps))] : dead_ink;
}

/// A cell's picture, `scale` pixels wide; true where it has the cell's ink.
bool covers(Ink ink, int scale, int x, int y) {
    if (ink != non_viable_ink) return true;
    const int thickness = 1 + (scale / 8);
    return std::abs(x - y) < thickness || std::abs(x + y - (scale - 2)) < thickness;
}

} // namespace

Raster rasterise(const CellTree& tree, const Viewport& viewport,
                 std::optional<bool> has_non_viable) {
    Raster raster(viewport.width, viewport.height);
    if (viewport.zoom == 0) {
        std::ranges::transform(sample_codes(tree, viewport), raster.inks.begin(), ink_of);
        return raster;
    }
    std::ranges::transform(sample(tree, viewport), raster.inks.begin(), ink_of_density);
    if (has_non_viable ? *has_non_viable : cell_kinds(tree).non_viable) {
        const std::vector<float> stored = sample(tree, viewport, Cells::stored);
        for (std::size_t i = 0; i < stored.size(); ++i) {
            if (stored[i] > 0 && raster.inks[i] == dead_ink) raster.inks[i] = non_viable_ink;
        }
    }
    return raster;
}

Raster magnify(const Raster& cells, int scale, Rect window) {
    Raster large(static_cast<int>(window.width), static_cast<int>(window.height));
    const bool detailed = scale >= smallest_scale_with_detail;
    const auto left = static_cast<int>(window.x);
    const auto has_crosses = [&](int y) {
        const auto row = cells.inks.begin() + (std::ptrdiff_t{y} * cells.width);
        return std::find(row, row + cells.width, non_viable_ink) != row + cells.width;
    };
    for (int row = 0; row < large.height; ++row) {
        const auto [cell_y, y] = std::div(static_cast<int>(window.y) + row, scale);
        // Most rows of a cell are like the one above.
        if (row > 0 && y > 0 && (!detailed || (y < scale - 1 && !has_crosses(cell_y)))) {
            std::copy_n(&large.at(0, row - 1), large.width, &large.at(0, row));
            continue;
        }
        for (int column = 0, cell_x = left / scale, x = left % scale; column < large.width;
             ++column) {
            Ink ink = cells.at(cell_x, cell_y);
            if (detailed && !covers(ink, scale, x, y)) ink = dead_ink;
            if (detailed && (x == scale - 1 || y == scale - 1)) ink = grid_ink;
            large.at(column, row) = ink;
            if (++x < scale) continue;
            x = 0;
            ++cell_x;
        }
    }
    return large;
}

} // namespace damier::life
