#pragma once

#include "core/geometry.hpp"

#include <array>
#include <bit>
#include <utility>

namespace damier::life {

/// The corner of a quadrant, given its parent's corner and its own side.
constexpr Point quadrant_corner(Point corner, std::size_t quadrant, std::int64_t side) {
    return {corner.x + (quadrant % 2 == 1 ? side : 0), corner.y + (quadrant >= 2 ? side : 0)};
}

/// The shape that every tree of cells has, wherever `Tree` keeps its nodes.
///
/// A node of level k is 2^k cells wide, and the root is centred on the origin. Leaves are 64x64
/// bit planes. 0 is the empty node of any level.
template <class Tree> class QuadTree {
public:
    using Id = std::uint32_t;
    /// North-west, north-east, south-west, south-east.
    using Quad = std::array<Id, 4>;

    static constexpr int leaf_level = 6;
    static constexpr std::int64_t leaf_side = 64;

    [[nodiscard]] int level() const { return level_; }
    [[nodiscard]] Quad root() const { return root_; }
    [[nodiscard]] bool empty() const { return root_ == Quad{}; }

    /// These two extend the tree above its root. At a level beyond the quadrants' own, the ids 1 to
    /// 4 stand for the root's quadrants, padded so that they still meet in the middle.
    [[nodiscard]] Id quadrant_at(std::size_t quadrant, int level) const {
        return level < level_ ? root_[quadrant] : static_cast<Id>(quadrant + 1);
    }
    [[nodiscard]] Quad children_at(Id id, int level) const {
        if (id == 0 || level < level_) return nodes().branch(id);
        Quad quad{};
        quad[4 - id] = quadrant_at(id - 1, level - 1);
        return quad;
    }

private:
    friend Tree;
    QuadTree() = default;

    /// `level` is above leaf_level. Drops any empty margin.
    void take_root(Quad children, int level) {
        root_ = children;
        for (level_ = level; level_ > leaf_level + 1; --level_) {
            Quad inner{};
            for (std::size_t q = 0; q < 4; ++q) {
                Quad outer = nodes().branch(root_[q]);
                inner[q] = std::exchange(outer[3 - q], 0);
                if (outer != Quad{}) return;
            }
            root_ = inner;
        }
    }

    [[nodiscard]] const Tree& nodes() const { return static_cast<const Tree&>(*this); }

    int level_ = leaf_level + 1;
    Quad root_{};
};

using NodeQuad = std::array<std::uint32_t, 4>;

struct QuadHash {
    std::size_t operator()(const NodeQuad& quad) const noexcept {
        const auto pair = [](std::int64_t high, std::int64_t low) { return (high << 32) | low; };
        return PointHash()({pair(quad[0], quad[1]), pair(quad[2], quad[3])});
    }
};

/// The 2x2 block that starts at column `x` and row `y` of the 4x4 children of a 2x2 block.
constexpr NodeQuad block_among(const std::array<NodeQuad, 4>& children, std::size_t x,
                               std::size_t y) {
    const auto at = [&](std::size_t column, std::size_t row) {
        return children[(row / 2 * 2) + (column / 2)][(row % 2 * 2) + (column % 2)];
    };
    return {at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1)};
}

/// The part of a tree that 64-bit coordinates can reach.
struct Reachable {
    NodeQuad quadrants;
    int level; ///< The level of each quadrant.
    Point corner;
};

template <class Tree> Reachable reachable_part(const Tree& tree) {
    Reachable part{tree.root(), tree.level() - 1, {}};
    for (; part.level > std::countr_zero(to_unsigned(coordinate_limit)); --part.level) {
        for (std::size_t q = 0; q < 4; ++q)
            part.quadrants[q] = tree.branch(part.quadrants[q])[3 - q];
    }
    const std::int64_t side = std::int64_t{1} << part.level;
    part.corner = {-side, -side};
    return part;
}

} // namespace damier::life
