#pragma once

#include "core/geometry.hpp"

// A warp steps a tile of 256 columns for up to 16 generations without leaving its registers. Its 32
// lanes lie one below another, so only a lane's first and last rows need shuffles. The outer 16
// cells of a tile are spoiled, and the rest is stored.
//
// On the device a plane is columns of 32-bit words, each from top to bottom, so that a lane's rows
// are consecutive. The world is padded on every side, so that no tile needs to know of the edges.

namespace damier::life::cuda {

using Word = std::uint32_t;

inline constexpr int lanes = 32;
inline constexpr int tile_words = 8;
inline constexpr int kept_words = tile_words - 1;
/// In cells, and so in generations a pass.
inline constexpr int margin = 16;

/// More planes leave registers for fewer rows.
constexpr int rows_a_lane(int depth) { return depth == 1 ? 16 : depth == 2 ? 8 : 4; }

struct Layout {
    std::int64_t width;
    std::int64_t height;
    int depth;
    bool wraps;

    [[nodiscard]] constexpr std::int64_t world_words() const { return (width + 31) / 32; }
    [[nodiscard]] constexpr std::int64_t kept_rows() const {
        return (lanes * rows_a_lane(depth)) - (2 * margin);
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

    /// Of the word with the cells from (32 * column, y), counted from the world's corner.
    [[nodiscard]] constexpr std::int64_t index(int plane, std::int64_t column,
                                               std::int64_t y) const {
        return (plane * plane_size()) + ((column + 1) * column_size()) + margin + y;
    }

    /// Which of the 32 cells from `x` on are within the world's width.
    [[nodiscard]] constexpr Word inside(std::int64_t x) const {
        const auto below = [](std::int64_t count) {
            return count <= 0 ? 0 : count >= 32 ? ~Word{0} : (Word{1} << count) - 1;
        };
        return below(width - x) & ~below(-x);
    }
};

} // namespace damier::life::cuda
