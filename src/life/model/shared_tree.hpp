#pragma once

#include "life/model/cell_tree.hpp"
#include "life/model/node_pool.hpp"

namespace damier::life {

/// Cells as a quadtree whose nodes are in the NodePool, and so are shared with all other such
/// trees. An operation makes only the nodes that it changes, which suits building a pattern step by
/// step. A CellTree is smaller and quicker to make, so formats and engines keep to that form.
class SharedTree : public QuadTree<SharedTree> {
public:
    using LeafChange = std::function<void(PlanesSpan)>;

    /// No leaf may have more planes than `depth`, but any may have fewer.
    explicit SharedTree(int depth = 1) : depth_(depth) {}
    /// The cells of `tree`. If `change` is given, it is applied to a copy of each leaf.
    explicit SharedTree(const CellTree& tree, const LeafChange& change = {});
    /// Live cells in the whole of a root of that level.
    static SharedTree full(int level);

    SharedTree(const SharedTree& other);
    SharedTree(SharedTree&& other) noexcept { swap(other); }
    SharedTree& operator=(SharedTree other) noexcept {
        swap(other);
        return *this;
    }
    ~SharedTree();

    [[nodiscard]] static SharedTree blank(int depth) { return SharedTree(depth); }
    /// The tree holds the nodes that these two return, until its root is set.
    Id add_leaf(PlanesView cells);
    Id add_branch(Quad children);
    void set_root(Quad children, int level);

    [[nodiscard]] int depth() const { return depth_; }
    [[nodiscard]] Quad branch(Id id) const { return (*pool_)[id].children; }
    [[nodiscard]] PlanesView leaf(Id id, Point corner = {}) const {
        return (*pool_)[id].cells(corner);
    }

    /// These two are known at once, whatever the tree's size.
    [[nodiscard]] BigInt population() const;
    [[nodiscard]] std::optional<Bounds> bounds() const;
    friend bool operator==(const SharedTree& a, const SharedTree& b) {
        return a.root() == b.root();
    }

    /// Throws MemoryError past `memory` bytes.
    [[nodiscard]] CellTree to_cell_tree(std::uint64_t memory) const;

private:
    void swap(SharedTree& other) noexcept;

    NodePool* pool_ = &NodePool::instance();
    int depth_ = 1;
    std::vector<Id> held_; // The tree has one use of each of these nodes.
};

/// Whether a node of one such tree can serve in another as it is.
template <class Tree> inline constexpr bool shares_nodes = std::same_as<Tree, SharedTree>;

} // namespace damier::life
