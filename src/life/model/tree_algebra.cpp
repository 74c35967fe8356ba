#include "life/model/tree_algebra.hpp"

#include "life/model/tree_queries.hpp"
#include "life/model/tree_transforms.hpp"
#include "life/rules/symmetry.hpp"

#include <unordered_map>

namespace damier::life {
namespace {

CellTree::Quad oriented_quadrants(const CellTree::Quad& quad, unsigned orientation) {
    CellTree::Quad turned{};
    for (std::int64_t q = 0; q < 4; ++q) {
        const auto [x, y] = oriented({q % 2, q / 2}, 2, 2, orientation);
        turned[to_size(x + (2 * y))] = quad[to_size(q)];
    }
    return turned;
}

template <class Tree> class Overlayer {
public:
    using Id = CellTree::Id;
    using Quad = CellTree::Quad;

    Overlayer(const Tree& lower, const Tree& upper, Overlay overlay)
        : lower_(lower), upper_(upper), overlay_(overlay),
          to_(lower.blank(std::max(lower.depth(), upper.depth()))) {}

    Tree run() && {
        const int level = std::max(lower_.level(), upper_.level());
        Quad root{};
        for (std::size_t q = 0; q < 4; ++q)
            root[q] =
                node(lower_.quadrant_at(q, level - 1), upper_.quadrant_at(q, level - 1), level - 1);
        to_.set_root(root, level);
        return std::move(to_);
    }

private:
    Id node(Id lower, Id upper, int level) {
        const bool keeps_upper = overlay_ == Overlay::either || overlay_ == Overlay::only_one;
        if ((lower == 0 && (upper == 0 || !keeps_upper)) ||
            (upper == 0 && overlay_ == Overlay::both))
            return 0;
        if constexpr (shares_nodes<Tree>) {
            // Above its root, a tree has only stand-ins for nodes.
            const bool is_lower_real = level < lower_.level();
            const bool is_upper_real = level < upper_.level();
            if (upper == 0 && is_lower_real) return lower;
            if (lower == 0 && is_upper_real) return upper;
            if (lower == upper && is_lower_real && is_upper_real)
                return overlay_ == Overlay::either || overlay_ == Overlay::both ? lower : 0;
        }
        const Quad key{lower, upper, static_cast<Id>(level)};
        if (const auto found = known_.find(key); found != known_.end()) return found->second;
        if (level == CellTree::leaf_level)
            return known_[key] = leaf(lower_.leaf(lower), upper_.leaf(upper));
        const Quad below = lower_.children_at(lower, level);
        const Quad above = upper_.children_at(upper, level);
        Quad children{};
        for (std::size_t q = 0; q < 4; ++q) children[q] = node(below[q], above[q], level - 1);
        return known_[key] = to_.add_branch(children);
    }

    Id leaf(PlanesView lower, PlanesView upper) {
        Planes cells(lower.area, to_.depth());
        for (std::int64_t y = 0; y < CellTree::leaf_side; ++y) {
            const std::uint64_t has_lower = mask_at(lower, to_size(y), Cells::stored);
            const std::uint64_t has_upper = mask_at(upper, to_size(y), Cells::stored);
            const std::uint64_t of_lower = overlay_ == Overlay::both ? has_upper : ~has_upper;
            const std::uint64_t of_upper = overlay_ == Overlay::either     ? has_upper
                                           : overlay_ == Overlay::only_one ? ~has_lower
                                                                           : 0;
            for (int plane = 0; plane < to_.depth(); ++plane) {
                *cells.span().row(plane, y) =
                    (plane < lower.depth ? *lower.row(plane, y) & of_lower : 0) |
                    (plane < upper.depth ? *upper.row(plane, y) & of_upper : 0);
            }
        }
        return to_.add_leaf(cells.view());
    }

    const Tree& lower_;
    const Tree& upper_;
    Overlay overlay_;
    Tree to_;
    std::unordered_map<Quad, Id, QuadHash> known_;
};

} // namespace

CellTree oriented(const CellTree& tree, unsigned orientation) {
    CellTree turned(tree.depth(), tree.memory_limit());
    for (CellTree::Id id = 1; id < tree.leaf_count(); ++id) {
        const PlanesSpan leaf = turned.edit_leaf(turned.add_blank_leaf());
        paste(leaf, tree.leaf(id));
        for (int plane = 0; plane < leaf.depth; ++plane) {
            const std::span<std::uint64_t, 64> rows(leaf.row(plane, 0), 64);
            if ((orientation & transposes) != 0) transpose_bits(rows);
            if ((orientation & flips_columns) != 0)
                std::ranges::transform(rows, rows.begin(), reverse_bits);
            if ((orientation & flips_rows) != 0) std::ranges::reverse(rows);
        }
    }
    for (CellTree::Id id = 1; id < tree.branch_count(); ++id)
        turned.add_branch(oriented_quadrants(tree.branch(id), orientation));
    turned.set_root(oriented_quadrants(tree.root(), orientation), tree.level());
    return turned;
}

template <class Tree> Tree overlaid(const Tree& lower, const Tree& upper, Overlay overlay) {
    return Overlayer(lower, upper, overlay).run();
}
template CellTree overlaid(const CellTree&, const CellTree&, Overlay);
template SharedTree overlaid(const SharedTree&, const SharedTree&, Overlay);

CellTree outside(const CellTree& tree, Rect area) {
    return overlaid(tree, within(tree, area), Overlay::only_lower);
}

} // namespace damier::life
