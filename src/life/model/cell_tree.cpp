#include "life/model/cell_tree.hpp"

#include "core/platform/machine.hpp"
#include "core/text.hpp"

#include <damier/error.hpp>

#include <limits>

namespace damier::life {
namespace {

using Id = CellTree::Id;
using Quad = CellTree::Quad;

void visit_leaves(const CellTree& tree, const Reachable& part, Rect clip,
                  const std::function<void(PlanesView)>& visit) {
    const std::int64_t side = std::int64_t{1} << part.level;
    for (std::size_t q = 0; q < 4; ++q) {
        const Id id = part.quadrants[q];
        const Point corner = quadrant_corner(part.corner, q, side);
        if (id == 0 || intersection(clip, {corner.x, corner.y, side, side}).empty()) continue;
        if (part.level == CellTree::leaf_level) {
            visit(tree.leaf(id, corner));
        } else {
            visit_leaves(tree, {tree.branch(id), part.level - 1, corner}, clip, visit);
        }
    }
}

/// Goes down a tree in strips, each half as high as the last, with a list of the nodes in each.
/// Shared nodes can make a strip far longer than the memory, so such a strip is searched again for
/// each use.
class RowWalk {
public:
    struct Placed {
        Id id;
        Point corner;
    };
    /// Nodes of one level, from left to right.
    struct Nodes {
        int level;
        std::vector<Placed> list{};
    };

    RowWalk(const CellTree& tree, const RowVisitor& visit) : tree_(tree), visit_(visit) {}

    /// The strip of 2^`level` rows from `top`, which lies within `around`.
    void visit_strip(const Nodes& around, std::int64_t top, int level) const {
        Nodes own{level};
        const bool is_listed = search(around, top, level, [&](Placed node) {
            own.list.push_back(node);
            return own.list.size() < longest_list;
        });
        if (own.list.empty()) return;
        if (!is_listed) own = {level};
        const Nodes& nodes = is_listed ? own : around;
        if (level > CellTree::leaf_level) {
            visit_strip(nodes, top, level - 1);
            return visit_strip(nodes, top + (std::int64_t{1} << (level - 1)), level - 1);
        }
        for (std::int64_t y = top; y < top + CellTree::leaf_side; ++y) {
            search(nodes, y, level, [&](Placed leaf) {
                visit_(tree_.leaf(leaf.id, leaf.corner), y);
                return true;
            });
        }
    }

private:
    /// With one list at each of 55 levels, the lists take 11 MB at most.
    static constexpr std::size_t longest_list = 1 << 13;

    /// Gives `found` the nodes of `level` that hold row `y`, for as long as it returns true.
    template <class Found>
    bool search(const Nodes& nodes, std::int64_t y, int level, const Found& found) const {
        return std::ranges::all_of(
            nodes.list, [&](Placed node) { return search(node, nodes.level, y, level, found); });
    }

    template <class Found>
    bool search(Placed node, int own_level, std::int64_t y, int level, const Found& found) const {
        if (node.id == 0) return true;
        if (own_level == level) return found(node);
        const std::int64_t half = std::int64_t{1} << (own_level - 1);
        const std::size_t first = y < node.corner.y + half ? 0 : 2;
        return std::ranges::all_of(std::array{first, first + 1}, [&](std::size_t q) {
            return search({tree_.branch(node.id)[q], quadrant_corner(node.corner, q, half)},
                          own_level - 1, y, level, found);
        });
    }

    const CellTree& tree_;
    const RowVisitor& visit_;
};

} // namespace

CellTree::CellTree(int depth, std::uint64_t memory)
    : depth_(depth),
      memory_(std::min<std::uint64_t>(memory, sizeof(Quad) * std::numeric_limits<Id>::max())),
      branches_(1), leaves_(leaf_words()) {}

void CellTree::check_room(double leaves) const {
    const double more = leaves * 8.0 * static_cast<double>(leaf_words());
    check_memory(translatable("the pattern"), static_cast<double>(bytes()) + more, memory_);
}

void CellTree::check_saveable(int level) {
    static_assert(highest_saved_level > max_file_number_bits + 2);
    if (level > highest_saved_level)
        throw Error(tr("a saved pattern is at most 2^{} cells across", highest_saved_level));
}

Id CellTree::add_blank_leaf() {
    check_room(1);
    leaves_.append(leaf_words());
    return static_cast<Id>(leaf_count() - 1);
}

Id CellTree::add_leaf(PlanesView cells) {
    if (is_blank(cells)) return 0;
    const Id id = add_blank_leaf();
    std::copy_n(cells.words, std::min(cells.size(), leaf_words()), edit_leaf(id).words);
    return id;
}

Id CellTree::add_branch(Quad children) {
    if (children == Quad{}) return 0;
    check_room(0);
    branches_.push_back(children);
    return static_cast<Id>(branches_.size() - 1);
}

PlanesSpan CellTree::edit_leaf(Id id, Point corner) {
    return {{corner.x, corner.y, leaf_side, leaf_side}, depth_, &leaves_[id * leaf_words()]};
}

PlanesView CellTree::leaf(Id id, Point corner) const {
    return {{corner.x, corner.y, leaf_side, leaf_side}, depth_, &leaves_[id * leaf_words()]};
}

void CellTree::deepen(int depth) {
    if (depth <= depth_) return;
    CellTree deeper(depth, memory_);
    for (Id id = 1; id < leaf_count(); ++id)
        paste(deeper.edit_leaf(deeper.add_blank_leaf()), leaf(id));
    leaves_ = std::move(deeper.leaves_);
    depth_ = depth;
}

void for_each_leaf(const CellTree& tree, Rect clip, const std::function<void(PlanesView)>& visit) {
    visit_leaves(tree, reachable_part(tree), clip, visit);
}

void for_each_leaf_row(const CellTree& tree, const RowVisitor& visit) {
    const auto [quadrants, level, corner] = reachable_part(tree);
    const std::int64_t side = std::int64_t{1} << level;
    for (const std::size_t first : {std::size_t{0}, std::size_t{2}}) {
        const Point left = quadrant_corner(corner, first, side);
        const RowWalk::Nodes half{
            level, {{quadrants[first], left}, {quadrants[first + 1], {left.x + side, left.y}}}};
        RowWalk(tree, visit).visit_strip(half, left.y, level);
    }
}

Planes read_area(const CellTree& tree, Rect area) {
    Planes planes(area, tree.depth());
    for_each_leaf(tree, area, [&](PlanesView leaf) { paste(planes.span(), leaf); });
    return planes;
}

} // namespace damier::life
