#pragma once

#include "life/model/viewport.hpp"

#include <vector>

namespace damier::life {

/// What a pixel shows. From `first_shade` on, it is a cell's age or state counted from 1, or where
/// a pixel is several cells, how empty it is.
using Ink = std::uint16_t;

inline constexpr Ink dead_ink = 0;
inline constexpr Ink non_viable_ink = 1;
inline constexpr Ink grid_ink = 2;
inline constexpr Ink first_shade = 3;
/// Added to a cell's ink if it is lifted, and to the grid's for a major line.
inline constexpr Ink marked_ink = 512;
inline constexpr int density_shades = 32;
/// From this many pixels a cell, there is room for lines and crosses.
inline constexpr int smallest_scale_with_detail = 6;

constexpr Ink unmarked(Ink ink) { return ink % marked_ink; }

/// The age or the state that a single cell's ink stands for.
constexpr int level_of(Ink ink) { return unmarked(ink) - first_shade + 1; }

struct Raster {
    Raster(int columns, int rows)
        : width(columns), height(rows), inks(to_size(columns) * to_size(rows)) {}

    [[nodiscard]] Ink at(int x, int y) const {
        return inks[to_size((std::int64_t{y} * width) + x)];
    }
    Ink& at(int x, int y) { return inks[to_size((std::int64_t{y} * width) + x)]; }

    int width;
    int height;
    std::vector<Ink> inks;
};

/// When zoomed out, this searches the tree for non-viable cells, unless `has_non_viable` is given.
Raster rasterise(const CellTree& tree, const Viewport& viewport,
                 std::optional<bool> has_non_viable = {});

/// The part `window` of `cells` drawn `scale` times larger. Where there is room, cells are parted
/// by lines and the non-viable ones are crosses, so that colour is not their only mark.
Raster magnify(const Raster& cells, int scale, Rect window);

/// Like magnify(), but draws hexagons; `scale` is even and at least 4. Each row lies half a cell to
/// the left of the one above, which is how a hexagonal rule sees its neighbours.
Raster magnify_as_hexagons(const Raster& cells, int scale, Rect window);

} // namespace damier::life
