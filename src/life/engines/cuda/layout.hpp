#pragma once

#include "core/geometry.hpp"

#include <cmath>

// A warp steps a tile of 256 columns for up to 16 generations without leaving its registers. Its 32
// lanes lie one below another, so only a lane's first and last rows need shuffles. The outer 16
// cells of a tile are spoiled, and the rest is stored.
//
// On the device a plane is columns of 32-bit words, each from top to bottom, so that a lane's rows
// are consecutive. The world is padded on every side, so that no tile needs to know of the edges.

namespace damier::life::cuda {

using Word = std::uint32_t;

inline constexpr int lanes = 32;
inline constexpr int block_threads = 4 * lanes;
inline constexpr int tile_words = 8;
inline constexpr int kept_words = tile_words - 1;
/// A tile's margin in cells, and so the most generations in a pass.
inline constexpr int margin = 16;

/// A lane's row count is a power of two, and at least this many, which one instruction loads.
inline constexpr int fewest_rows = 4;

/// More planes leave registers for fewer rows.
constexpr int most_rows(int depth) { return depth == 1 ? 16 : depth == 2 ? 8 : fewest_rows; }

/// Applies a macro to each depth and row count that a lane can have.
#define DAMIER_FOR_EACH_LANE(use) use(1, 4) use(1, 8) use(1, 16) use(2, 4) use(2, 8) use(5, 4)

/// Which of the 32 positions from `first` on are at least 0 and less than `size`.
constexpr Word within(std::int64_t first, std::int64_t size) {
    const auto below = [](std::int64_t count) {
        return count <= 0 ? 0 : count >= 32 ? ~Word{0} : (Word{1} << count) - 1;
    };
    return below(size - first) & ~below(-first);
}

struct Layout {
    std::int64_t width;
    std::int64_t height;
    int depth;
    bool wraps;
    int lane_rows = fewest_rows;

    [[nodiscard]] constexpr std::int64_t world_words() const { return (width + 31) / 32; }
    [[nodiscard]] constexpr std::int64_t kept_rows() const {
        return (lanes * lane_rows) - (2 * margin);
    }
    [[nodiscard]] constexpr std::int64_t tiles_across() const {
        return (world_words() + kept_words - 1) / kept_words;
    }
    [[nodiscard]] constexpr std::int64_t tiles_down() const {
        return (height + kept_rows() - 1) / kept_rows();
    }
    [[nodiscard]] constexpr std::int64_t tiles() const { return tiles_across() * tiles_down(); }
    [[nodiscard]] constexpr std::int64_t column_size() const {
        return (tiles_down() * kept_rows()) + (2 * margin);
    }
    [[nodiscard]] constexpr std::int64_t plane_size() const {
        return ((tiles_across() * kept_words) + 2) * column_size();
    }

    /// The index of the word whose cells start at (32 * column, y), from the world's corner.
    [[nodiscard]] constexpr std::int64_t index(int plane, std::int64_t column,
                                               std::int64_t y) const {
        return (plane * plane_size()) + ((column + 1) * column_size()) + margin + y;
    }
};

/// What a kernel needs to take some tiles through a pass.
struct StepArguments {
    Layout layout;
    std::int64_t first_tile;
    std::int64_t end_tile;
    const Word* from;
    Word* to;
    int generations;
    int parity;
};

/// The layout whose tiles finish a pass soonest. Tall tiles waste less on margins, but a small
/// world has too few of them to keep the GPU busy.
inline Layout fastest_layout(std::int64_t width, std::int64_t height, int depth, bool wraps) {
    // An H100 has 132 multiprocessors with four schedulers, and one warp keeps a scheduler busy.
    constexpr std::int64_t schedulers = 528;
    const auto time = [](const Layout& layout) {
        // This is in floating point, since a world that could never fit may overflow.
        const double tiles =
            static_cast<double>(layout.tiles_across()) * static_cast<double>(layout.tiles_down());
        return std::ceil(tiles / schedulers) * layout.lane_rows;
    };
    Layout best{width, height, depth, wraps, most_rows(depth)};
    for (int rows = best.lane_rows / 2; rows >= fewest_rows; rows /= 2) {
        if (const Layout other{width, height, depth, wraps, rows}; time(other) < time(best))
            best = other;
    }
    return best;
}

} // namespace damier::life::cuda
