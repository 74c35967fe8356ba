#pragma once

#include "life/model/cell_tree.hpp"
#include "life/model/world.hpp"

// These queries take time in proportion to the tree's nodes, however many cells they stand for.

namespace damier::life {

BigInt population(const CellTree& tree, Cells which = Cells::populated);
std::optional<Bounds> bounds(const CellTree& tree, Cells which = Cells::populated);
CellKinds cell_kinds(const CellTree& tree);
/// Widens `kinds` to take in those cells.
void add_kinds(CellKinds& kinds, PlanesView cells);
bool same_cells(const CellTree& a, const CellTree& b);

/// How many leaves the tree would have if none were shared.
double unshared_leaves(const CellTree& tree);
/// How many different leaves the tree has, give or take a collision of hashes.
std::size_t distinct_leaves(const CellTree& tree);

/// A value for every branch, from its children's values; `of_leaf` gives a leaf's.
/// Empty nodes have the value Value{}.
template <class Value> class TreeFold {
public:
    using OfLeaf = std::function<Value(PlanesView)>;
    using OfBranch = std::function<Value(const std::array<Value, 4>&, int child_level)>;

    TreeFold(const CellTree& tree, OfLeaf of_leaf, OfBranch of_branch)
        : tree_(tree), of_leaf_(std::move(of_leaf)), of_branch_(std::move(of_branch)),
          leaves_(tree.leaf_count()), branches_(tree.branch_count()) {}

    Value of_root() { return combine(tree_.root(), tree_.level() - 1); }

    Value of(CellTree::Id id, int level) {
        if (id == 0) return Value{};
        const bool is_leaf = level == CellTree::leaf_level;
        std::optional<Value>& known = is_leaf ? leaves_[id] : branches_[id];
        if (!known)
            known = is_leaf ? of_leaf_(tree_.leaf(id)) : combine(tree_.branch(id), level - 1);
        return *known;
    }

private:
    Value combine(CellTree::Quad quad, int level) {
        return of_branch_(
            {of(quad[0], level), of(quad[1], level), of(quad[2], level), of(quad[3], level)},
            level);
    }

    const CellTree& tree_;
    OfLeaf of_leaf_;
    OfBranch of_branch_;
    std::vector<std::optional<Value>> leaves_;
    std::vector<std::optional<Value>> branches_;
};

/// A fold that adds up a quantity over the leaves.
template <class Value>
TreeFold<Value> sum_over(const CellTree& tree, typename TreeFold<Value>::OfLeaf of_leaf) {
    return {tree, std::move(of_leaf), [](const std::array<Value, 4>& parts, int) {
                return parts[0] + parts[1] + parts[2] + parts[3];
            }};
}

} // namespace damier::life
