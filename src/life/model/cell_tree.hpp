#pragma once

#include "core/page_array.hpp"
#include "core/text.hpp"
#include "life/model/planes.hpp"
#include "life/model/quad_tree.hpp"

#include <array>
#include <functional>

namespace damier::life {

/// Cells as a quadtree whose nodes may be shared, so that a pattern can be far larger than memory.
/// It is the one form in which formats and engines hand patterns to each other.
/// Each tree has nodes of its own, and numbers its leaves and its branches separately.
class CellTree : public QuadTree<CellTree> {
public:
    /// Bounds the recursion over a file's tree, with room for the furthest position that a file
    /// can give, after the longest run.
    static constexpr int highest_saved_level = max_count_bits + 100;

    /// Growing past `memory` bytes throws MemoryError.
    CellTree(int depth, std::uint64_t memory);
    /// An empty tree of that depth, under the same limit.
    [[nodiscard]] CellTree blank(int depth) const { return {depth, memory_}; }

    /// These two return 0, and store nothing, for an empty node.
    Id add_leaf(PlanesView cells);
    Id add_branch(Quad children);
    /// An empty leaf, to be filled through edit_leaf() before it joins the tree.
    Id add_blank_leaf();
    PlanesSpan edit_leaf(Id id, Point corner = {});
    /// `level` is above leaf_level. Drops any empty margin.
    void set_root(Quad children, int level) { take_root(children, level); }
    /// Adds planes to every leaf.
    void deepen(int depth);

    [[nodiscard]] int depth() const { return depth_; }
    [[nodiscard]] Quad branch(Id id) const { return branches_[id]; }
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
    PageArray<Quad> branches_;
    PageArray<std::uint64_t> leaves_;
};

/// Visits every placement of a leaf that meets `clip`, which is within the coordinate limit.
void for_each_leaf(const CellTree& tree, Rect clip, const std::function<void(PlanesView)>& visit);

using RowVisitor = std::function<void(PlanesView leaf, std::int64_t y)>;
/// Visits each row of each reachable leaf, in reading order, in bounded memory.
void for_each_leaf_row(const CellTree& tree, const RowVisitor& visit);

Planes read_area(const CellTree& tree, Rect area);

} // namespace damier::life
