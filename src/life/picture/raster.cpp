#include "life/picture/raster.hpp"

#include "life/model/tree_queries.hpp"

#include <cmath>
#include <limits>

namespace damier::life {
namespace {

Ink ink_of(Code code) {
    if (code == 0) return dead_ink;
    if (code == blocked_code) return non_viable_ink;
    return static_cast<Ink>(first_shade + (code >> counter_plane));
}

/// Uses a table, since a square root for each pixel would be most of a frame's cost.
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

/// Whether the pixel (x, y) of a cell that is `scale` pixels wide has the cell's ink.
bool covers(Ink ink, int scale, int x, int y) {
    if (ink != non_viable_ink) return true;
    const int thickness = 1 + (scale / 8);
    return std::abs(x - y) < thickness || std::abs(x + y - (scale - 2)) < thickness;
}

/// The hexagon that holds a pixel of the square at the origin, or of one near it.
Point hexagon_at(Point pixel, int scale) {
    Point nearest;
    double least = std::numeric_limits<double>::infinity();
    for (std::int64_t row = -1; row <= 1; ++row) {
        for (std::int64_t column = -1; column <= 1; ++column) {
            const std::int64_t left = (column * scale) - (row * scale / 2);
            const double dx = static_cast<double>(pixel.x - left) + ((1 - scale) / 2.0);
            const double dy = static_cast<double>(pixel.y - (row * scale)) + ((1 - scale) / 2.0);
            // The rows of regular hexagons would be closer than these, by the root of 3/4.
            if (const double distance = (dx * dx) + (0.75 * dy * dy); distance < least) {
                least = distance;
                nearest = {column, row};
            }
        }
    }
    return nearest;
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

Raster magnify_as_hexagons(const Raster& cells, int scale, Rect window) {
    struct Owner {
        Point cell;
        bool is_edge;
    };
    std::vector<Owner> owners; // The hexagon that owns each pixel of a square.
    for (int y = 0; y < scale; ++y) {
        for (int x = 0; x < scale; ++x) {
            const Point cell = hexagon_at({x, y}, scale);
            const bool is_edge =
                cell != hexagon_at({x + 1, y}, scale) || cell != hexagon_at({x, y + 1}, scale);
            owners.push_back({cell, is_edge && scale >= smallest_scale_with_detail});
        }
    }
    Raster large(static_cast<int>(window.width), static_cast<int>(window.height));
    for (int row = 0; row < large.height; ++row) {
        const auto [square_y, y] = std::div(static_cast<int>(window.y) + row, scale);
        auto [square_x, x] = std::div(static_cast<int>(window.x) + (square_y * scale / 2), scale);
        for (int column = 0; column < large.width; ++column) {
            const auto& [offset, is_edge] = owners[to_size((std::int64_t{y} * scale) + x)];
            const Point cell{square_x + offset.x, square_y + offset.y};
            if (is_edge) {
                large.at(column, row) = grid_ink;
            } else if (Rect{0, 0, cells.width, cells.height}.contains(cell)) {
                large.at(column, row) =
                    cells.at(static_cast<int>(cell.x), static_cast<int>(cell.y));
            }
            if (++x < scale) continue;
            x = 0;
            ++square_x;
        }
    }
    return large;
}

} // namespace damier::life
