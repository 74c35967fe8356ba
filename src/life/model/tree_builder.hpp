#pragma once

#include "life/model/cell_tree.hpp"

#include <unordered_map>

namespace damier::life {

/// Collects cells, in any order and within the coordinate limit, into a tree.
class TreeBuilder {
public:
    explicit TreeBuilder(std::uint64_t memory, int depth = 1) : tree_(depth, memory) {}

    /// Overwrites `length` cells rightward from `start`.
    void set_run(Point start, std::int64_t length, Code code);
    /// Brings to life the dead cells that have a 1 in `cells`, rightward from `start`.
    void add_live(Point start, std::uint64_t cells);

    /// Overwrites the cells of that area.
    void paste(PlanesView cells);
    /// Throws MemoryError unless a total of `leaves` would fit.
    void check_room(double leaves) const;
    [[nodiscard]] std::uint64_t bytes() const { return tree_.bytes(); }

    CellTree finish() &&;

private:
    static constexpr Point no_slot{coordinate_limit, coordinate_limit};

    void deepen(int depth);
    PlanesSpan leaf_at(Point slot);

    CellTree tree_;
    std::unordered_map<Point, CellTree::Id, PointHash> leaves_; // A key is a position / 64.
    Point last_slot_ = no_slot;
    std::uint64_t* last_leaf_ = nullptr;
};

CellTree to_tree(PlanesView cells, std::uint64_t memory);

} // namespace damier::life
