#include "life/model/tree_queries.hpp"

#include <unordered_set>

namespace damier::life {
namespace {

/// How far the nearest cell is from one side of the root, or nothing if there is no cell.
/// Only the nodes that touch the pattern's edge are opened, level by level.
class MarginSearch {
public:
    MarginSearch(const CellTree& tree, Cells which)
        : tree_(tree), which_(which), occupied_(
                                          tree,
                                          [which](PlanesView leaf) {
                                              std::uint64_t any = 0;
                                              for (std::size_t y = 0; y < leaf.plane_size(); ++y)
                                                  any |= mask_at(leaf, y, which);
                                              return any != 0;
                                          },
                                          [](const std::array<bool, 4>& parts, int) {
                                              return parts != std::array<bool, 4>{};
                                          }) {}

    bool any() { return occupied_.of_root(); }

    /// `near` holds the two quadrants on that side, and `in_leaf` measures within a leaf.
    BigInt margin(std::array<std::size_t, 2> near, std::int64_t (*in_leaf)(Rect)) {
        BigInt distance;
        std::vector<CellTree::Quad> front{tree_.root()};
        for (int level = tree_.level() - 1;; --level) {
            std::vector<CellTree::Id> ids = occupied_among(front, near, level);
            if (ids.empty()) {
                ids = occupied_among(front, {3 - near[0], 3 - near[1]}, level);
                distance += BigInt(1) << level;
            }
            if (level == CellTree::leaf_level) {
                Rect box;
                for (const auto id : ids)
                    box = enclosing(box, bounding_box(tree_.leaf(id), which_));
                return distance + in_leaf(box);
            }
            front.clear();
            for (const auto id : ids) front.push_back(tree_.branch(id));
        }
    }

private:
    std::vector<CellTree::Id> occupied_among(const std::vector<CellTree::Quad>& parents,
                                             std::array<std::size_t, 2> quadrants, int level) {
        std::vector<CellTree::Id> ids;
        for (const CellTree::Quad& parent : parents) {
            for (const std::size_t q : quadrants) {
                if (occupied_.of(parent[q], level)) ids.push_back(parent[q]);
            }
        }
        std::ranges::sort(ids);
        ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
        return ids;
    }

    const CellTree& tree_;
    Cells which_;
    TreeFold<bool> occupied_;
};

/// The highest counter among the cells of `candidates`, in word `index` of each plane.
int highest_counter(PlanesView cells, std::size_t index, std::uint64_t candidates) {
    int counter = 0;
    for (int plane = cells.depth - 1; plane >= counter_plane; --plane) {
        const std::uint64_t having = candidates & cells.row(plane, cells.area.y)[index];
        if (having == 0) continue;
        candidates = having;
        counter |= 1 << (plane - counter_plane);
    }
    return counter;
}

class Comparison {
public:
    Comparison(const CellTree& a, const CellTree& b) : a_(a), b_(b) {}

    bool same(CellTree::Quad in_a, CellTree::Quad in_b, int level) {
        for (std::size_t q = 0; q < 4; ++q) {
            // A pair met before was equal, or the comparison would have ended there.
            if ((in_a[q] == 0 && in_b[q] == 0) ||
                !met_.insert({in_a[q], in_b[q], static_cast<CellTree::Id>(level)}).second)
                continue;
            if (level == CellTree::leaf_level
                    ? !same_cells(a_.leaf(in_a[q]), b_.leaf(in_b[q]))
                    : !same(a_.branch(in_a[q]), b_.branch(in_b[q]), level - 1))
                return false;
        }
        return true;
    }

private:
    const CellTree& a_;
    const CellTree& b_;
    std::unordered_set<CellTree::Quad, QuadHash> met_;
};

} // namespace

bool same_cells(const CellTree& a, const CellTree& b) {
    return a.level() == b.level() && Comparison(a, b).same(a.root(), b.root(), a.level() - 1);
}

BigInt population(const CellTree& tree, Cells which) {
    return sum_over<BigInt>(tree, [&](PlanesView leaf) { return population(leaf, which); })
        .of_root();
}

double unshared_leaves(const CellTree& tree) {
    return sum_over<double>(tree, [](PlanesView) { return 1.0; }).of_root();
}

std::size_t distinct_leaves(const CellTree& tree) {
    std::vector<std::size_t> hashes;
    for (CellTree::Id id = 1; id < tree.leaf_count(); ++id) {
        const PlanesView leaf = tree.leaf(id);
        hashes.push_back(std::hash<std::string_view>()(
            {reinterpret_cast<const char*>(leaf.words), leaf.size() * sizeof *leaf.words}));
    }
    std::ranges::sort(hashes);
    return hashes.size() - std::ranges::unique(hashes).size();
}

std::optional<Bounds> bounds(const CellTree& tree, Cells which) {
    MarginSearch search(tree, which);
    if (!search.any()) return std::nullopt;
    const BigInt left = search.margin({0, 2}, [](Rect box) { return box.x; });
    const BigInt top = search.margin({0, 1}, [](Rect box) { return box.y; });
    const BigInt right =
        search.margin({1, 3}, [](Rect box) { return CellTree::leaf_side - box.right(); });
    const BigInt bottom =
        search.margin({2, 3}, [](Rect box) { return CellTree::leaf_side - box.bottom(); });
    const BigInt side = BigInt(1) << tree.level();
    return Bounds{left - (side >> 1), top - (side >> 1), side - left - right, side - top - bottom};
}

void add_kinds(CellKinds& kinds, PlanesView cells) {
    for (std::size_t i = 0; i < cells.plane_size() && cells.depth > 1; ++i) {
        const std::uint64_t alive = cells.words[i];
        kinds.non_viable |= cells.row(blocked_plane, cells.area.y)[i] != 0;
        // Most words have no counter, and so can raise the highest state only to 1.
        std::uint64_t counters = 0;
        for (int plane = counter_plane; plane < cells.depth; ++plane)
            counters |= cells.words[(to_size(plane) * cells.plane_size()) + i];
        kinds.highest_state = std::max(kinds.highest_state, 1);
        if (counters == 0) continue;
        kinds.ages |= highest_counter(cells, i, alive) > 0;
        kinds.highest_state = std::max(kinds.highest_state, highest_counter(cells, i, ~alive) + 1);
    }
}

CellKinds cell_kinds(const CellTree& tree) {
    CellKinds kinds;
    if (tree.depth() == 1) return kinds;
    const auto inspect = [&](PlanesView leaf) {
        add_kinds(kinds, leaf);
        return 0.0;
    };
    sum_over<double>(tree, inspect).of_root();
    return kinds;
}

} // namespace damier::life
