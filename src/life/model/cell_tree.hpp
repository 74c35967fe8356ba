#pragma once

#include "core/page_array.hpp"
#include "core/text.hpp"
#include "life/model/planes.hpp"

#include <array>
#include <functional>

namespace damier::life {

/// Cells as a quadtree whose nodes may be shared, so that a pattern can be far larger than memory.
/// It is the one form in which formats and engines hand patterns to each other.
///
/// A node of level k is 2^k cells wide, and the root is centred on the origin. Leaves are 64x64
/// bit planes. Leaves and branches are numbered separately, and 0 is the empty one of any level.
class CellTree {
public:
    using Id = std::uint32_t;
    /// North-west, north-east, south-west, south-east.
    using Quad = std::array<Id, 4>;

    static constexpr int leaf_level = 6;
    static constexpr std::int64_t leaf_side = 64;
    /// Bounds the recursion over a file's tree, with room for the furthest position that a file
    /// can give, after the longest run.
    static constexpr int highest_saved_level = max_count_bits + 100;

    /// Growing past `memory` bytes throws MemoryError.
    CellTree(int depth, std::uint64_t memory);

    /// These two return 0, and store nothing, for an empty node.
    Id add_leaf(PlanesView cells);
    Id add_branch(Quad children);
    /// An empty leaf, to be filled through edit_leaf() before it joins the tree.
    Id add_blank_leaf();
    PlanesSpan edit_leaf(Id id, Point corner = {});
    /// `level` is above leaf_level. Drops any empty margin.
    void set_root(Quad children, int level);
    /// Adds planes to every leaf.
    void deepen(int depth);

    [[nodiscard]] int depth() const { return depth_; }
    [[nodiscard]] int level() const { return level_; }
    [[nodiscard]] Quad root() const { return root_; }
    [[nodiscard]] bool empty() const { return root_ == Quad{}; }
    [[nodiscard]] Quad branch(Id id) const { return branches_[id]; }
    /// These two extend the tree above its root. At a level beyond the quadrants' own, the ids 1 to
    /// 4 stand for the root's quadrants, padded so that they still meet in the middle.
    [[nodiscard]] Id quadrant_at(std::size_t quadrant, int level) const {
        return level < level_ ? root_[quadrant] : static_cast<Id>(quadrant + 1);
    }
    [[nodiscard]] Quad children_at(Id id, int level) const {
        if (id == 0 || level < level_) return branch(id);
        Quad quad{};
        quad[4 - id] = quadrant_at(id - 1, level - 1);
        return quad;
    }
    [[nodiscard]] PlanesView leaf(Id id, Point corner = {}) const;
    /// Both counts include the empty node.
    [[nodiscard]] std::size_t leaf_count() const { return leaves_.size() / leaf_words(); }
    [[nodiscard]] std::size_t branch_count() const { return branches_.size(); }
    [[nodiscard]] std::uint64_t bytes() const { return leaves_.bytes() + branches_.bytes(); }
    [[nodiscard]] std::uint64_t memory_limit() const { return memory_; }

    /// Throws MemoryError unless that many more leaves would fit.
    void check_room(double leaves) const;
    /// Throws Error rather than let a file with a root of that level be written and not read.
    static void check_saveable(int level);

private:
    [[nodiscard]] std::size_t leaf_words() const { return to_size(leaf_side * depth_); }

    int depth_;
    std::uint64_t memory_;
    int level_ = leaf_level + 1;
    Quad root_{};
    PageArray<Quad> branches_;
    PageArray<std::uint64_t> leaves_;
};

struct QuadHash {
    std::size_t operator()(const CellTree::Quad& quad) const noexcept {
        const auto pair = [](std::int64_t high, std::int64_t low) { return (high << 32) | low; };
        return PointHash()({pair(quad[0], quad[1]), pair(quad[2], quad[3])});
    }
};

/// The corner of a quadrant, given its parent's corner and its own side.
constexpr Point quadrant_corner(Point corner, std::size_t quadrant, std::int64_t side) {
    return {corner.x + (quadrant % 2 == 1 ? side : 0), corner.y + (quadrant >= 2 ? side : 0)};
}

/// The part of a tree that 64-bit coordinates can reach.
struct Reachable {
    CellTree::Quad quadrants;
    int level; ///< The level of each quadrant.
    Point corner;
};
Reachable reachable_part(const CellTree& tree);

/// Visits every placement of a leaf that meets `clip`, which is within the coordinate limit.
void for_each_leaf(const CellTree& tree, Rect clip, const std::function<void(PlanesView)>& visit);

using RowVisitor = std::function<void(PlanesView leaf, std::int64_t y)>;
/// Visits each row of each reachable leaf, in reading order, in bounded memory.
void for_each_leaf_row(const CellTree& tree, const RowVisitor& visit);

Planes read_area(const CellTree& tree, Rect area);

} // namespace damier::life
