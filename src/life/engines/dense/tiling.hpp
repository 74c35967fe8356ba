#pragma once

#include "core/geometry.hpp"

#include <damier/world.hpp>

#include <vector>

// A tile is copied out with a margin, stepped for as many generations as the margin is deep, and
// copied back: one trip to memory for all of them. The kernel's rows have one length, so a world is
// cut into strips of that width. A narrower strip is cut across into pieces, which the kernel steps
// side by side.

namespace damier::life::dense {

/// A tile's columns, and how it fills the kernel's rows.
struct TileShape {
    std::int64_t x; ///< This is a multiple of eight, so that whole bytes can be copied.
    std::int64_t width;
    /// This is 0 if the world's rows fill whole vectors, whose ends the kernel then joins or
    /// closes.
    std::int64_t margin;
    std::int64_t pieces;

    /// The cells from the start of one piece to the next.
    [[nodiscard]] std::int64_t pitch() const { return (8 * ceil_div(width, 8)) + (2 * margin); }
};

struct TilePlan {
    TileShape shape;
    std::int64_t y;
    std::int64_t height;

    /// Coordinates are counted from the world's top-left corner.
    [[nodiscard]] Rect area() const { return {shape.x, y, shape.width, height}; }
    /// This is even, so that a block rule finds every piece's rows alike.
    [[nodiscard]] std::int64_t piece_height() const {
        return 2 * ceil_div(height, 2 * shape.pieces);
    }
    /// The last pieces may be short or empty.
    [[nodiscard]] Rect piece(std::int64_t index) const {
        const std::int64_t top = index * piece_height();
        return {shape.x, y + top, shape.width,
                std::clamp<std::int64_t>(height - top, 0, piece_height())};
    }
};

class Tiling {
public:
    /// No pass is deeper than this.
    static constexpr std::int64_t most_generations = 48;

    /// No margin is stepped for more than `deepest` generations.
    Tiling(const Topology& topology, std::int64_t deepest, int threads, std::int64_t vector_cells);

    [[nodiscard]] std::int64_t max_generations() const { return max_generations_; }
    [[nodiscard]] std::size_t count() const;
    [[nodiscard]] TilePlan tile(std::size_t index) const;

private:
    /// Neighbouring strips of one shape.
    struct Strips {
        TileShape shape;
        std::int64_t across = 1;
        std::int64_t down = 1; ///< Each is cut into this many tiles.
    };
    class Planner;

    std::int64_t height_;
    std::int64_t max_generations_ = 1;
    std::vector<Strips> strips_;
};

} // namespace damier::life::dense
