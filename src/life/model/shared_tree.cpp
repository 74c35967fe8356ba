#include "life/model/shared_tree.hpp"

#include "life/model/tree_queries.hpp"

#include <unordered_map>

namespace damier::life {
namespace {

class Unsharer {
public:
    Unsharer(const SharedTree& from, CellTree& to) : from_(from), to_(to) {}

    NodeQuad copy(NodeQuad quad, int level) {
        for (CellTree::Id& id : quad) {
            if (id == 0) continue;
            CellTree::Id& known = known_[id];
            if (known == 0)
                known = level == CellTree::leaf_level
                            ? to_.add_leaf(from_.leaf(id))
                            : to_.add_branch(copy(from_.branch(id), level - 1));
            id = known;
        }
        return quad;
    }

private:
    const SharedTree& from_;
    CellTree& to_;
    std::unordered_map<SharedTree::Id, CellTree::Id> known_;
};

} // namespace

SharedTree::SharedTree(const CellTree& tree, const LeafChange& change) : SharedTree(tree.depth()) {
    TreeFold<Id> fold(
        tree,
        [&](PlanesView cells) {
            if (!change) return add_leaf(cells);
            Planes changed(cells.area, cells.depth);
            std::copy_n(cells.words, cells.size(), changed.span().words);
            change(changed.span());
            return add_leaf(changed.view());
        },
        [&](const Quad& children, int) { return add_branch(children); });
    Quad quadrants = tree.root();
    for (Id& quadrant : quadrants) quadrant = fold.of(quadrant, tree.level() - 1);
    set_root(quadrants, tree.level());
}

SharedTree SharedTree::full(int level) {
    SharedTree tree;
    const std::vector rows(leaf_side, ~std::uint64_t{0});
    Id id = tree.add_leaf({{0, 0, leaf_side, leaf_side}, 1, rows.data()});
    for (int reached = leaf_level + 1; reached < level; ++reached)
        id = tree.add_branch({id, id, id, id});
    tree.set_root({id, id, id, id}, level);
    return tree;
}

SharedTree::SharedTree(const SharedTree& other)
    : QuadTree(other), depth_(other.depth_), held_(other.held_) {
    pool_->retain(held_);
}

SharedTree::~SharedTree() {
    if (!held_.empty()) pool_->release(held_);
}

void SharedTree::swap(SharedTree& other) noexcept {
    std::swap(root_, other.root_);
    std::swap(level_, other.level_);
    std::swap(depth_, other.depth_);
    held_.swap(other.held_);
}

// The place in the list comes first, so that no node is lost if the list cannot grow.
SharedTree::Id SharedTree::add_leaf(PlanesView cells) {
    Id& id = held_.emplace_back();
    return id = pool_->add_leaf(cells);
}

SharedTree::Id SharedTree::add_branch(Quad children) {
    Id& id = held_.emplace_back();
    return id = pool_->add_branch(children);
}

void SharedTree::set_root(Quad children, int level) {
    take_root(children, level);
    std::vector<Id> needed(root_.begin(), root_.end());
    pool_->retain(needed);
    pool_->release(std::exchange(held_, std::move(needed)));
}

BigInt SharedTree::population() const { return pool_->branch_of(root(), level()).population; }

std::optional<Bounds> SharedTree::bounds() const {
    std::optional<Bounds> box = pool_->branch_of(root(), level()).box;
    if (!box) return std::nullopt;
    const BigInt half = BigInt(1) << (level() - 1);
    return Bounds{box->x - half, box->y - half, box->width, box->height};
}

CellTree SharedTree::to_cell_tree(std::uint64_t memory) const {
    CellTree tree(depth_, memory);
    tree.set_root(Unsharer(*this, tree).copy(root(), level() - 1), level());
    return tree;
}

} // namespace damier::life
