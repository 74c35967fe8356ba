#include "life/model/tree_transforms.hpp"

#include "core/translate.hpp"
#include "life/model/access.hpp"
#include "life/model/leaf_block.hpp"
#include "life/model/tree_queries.hpp"

#include <damier/error.hpp>

#include <unordered_map>

namespace damier::life {
namespace {

using Id = CellTree::Id;
using Quad = CellTree::Quad;

/// Builds a tree from square windows onto another. A window of level k straddles a 2x2 block of
/// that level's nodes, at an offset given by the low k bits of the offset of the whole, so equal
/// blocks give equal windows.
template <class Tree> class Shifter {
public:
    Shifter(const Tree& from, int level, BigInt x, BigInt y)
        : from_(from), to_(from.blank(from.depth())), x_(std::move(x)), y_(std::move(y)),
          known_(to_size(level)) {}

    /// The quadrants of the window onto the 2x2 `block` of nodes with children at `level`.
    Quad quadrants(const std::array<Quad, 4>& block, int level) {
        Quad result{};
        for (std::size_t q = 0; q < 4; ++q) {
            const std::size_t x = (q % 2) + (x_.bit(level) ? 1 : 0);
            const std::size_t y = (q / 2) + (y_.bit(level) ? 1 : 0);
            result[q] = window(block_among(block, x, y), level);
        }
        return result;
    }

    Tree finish(Quad root, int level) && {
        to_.set_root(root, level);
        return std::move(to_);
    }

private:
    Id window(Quad block, int level) {
        // Neighbours that the window does not reach must not tell equal windows apart.
        if (level <= x_zeros_) block[1] = block[3] = 0;
        if (level <= y_zeros_) block[2] = block[3] = 0;
        if (block == Quad{}) return 0;
        if (shares_nodes<Tree> && level <= std::min({x_zeros_, y_zeros_, from_.level() - 1}))
            return block[0];
        auto& known = known_[to_size(level)];
        if (const auto found = known.find(block); found != known.end()) return found->second;
        const Id id = level == CellTree::leaf_level ? leaf(block) : branch(block, level);
        known.emplace(block, id);
        return id;
    }

    Id branch(Quad block, int level) {
        return to_.add_branch(
            quadrants({from_.children_at(block[0], level), from_.children_at(block[1], level),
                       from_.children_at(block[2], level), from_.children_at(block[3], level)},
                      level - 1));
    }

    Id leaf(Quad block) {
        const LeafBlock around(from_, block);
        const PlanesSpan cells = leaf_.span();
        const std::size_t x = within_leaf(x_);
        const std::size_t y = within_leaf(y_);
        for (int plane = 0; plane < cells.depth; ++plane) {
            std::uint64_t* rows = cells.row(plane, 0);
            for (std::size_t row = 0; row < LeafBlock::leaf_side; ++row)
                rows[row] = around.row(plane, x, y + row);
        }
        return to_.add_leaf(cells);
    }

    [[nodiscard]] int trailing_zeros(const BigInt& value) const {
        int zeros = 0;
        while (zeros < std::ssize(known_) && !value.bit(zeros)) ++zeros;
        return zeros;
    }

    const Tree& from_;
    Tree to_;
    BigInt x_;
    BigInt y_;
    std::vector<std::unordered_map<Quad, Id, QuadHash>> known_; // By level.
    Planes leaf_{{0, 0, Tree::leaf_side, Tree::leaf_side}, from_.depth()};
    int x_zeros_ = trailing_zeros(x_);
    int y_zeros_ = trailing_zeros(y_);
};

/// Copies what lies within an area. Nodes of one level that the same edges cut are cut in the same
/// places, so shared nodes stay shared.
template <class Tree> class Cropper {
public:
    Cropper(const Tree& from, Rect area)
        : from_(from), to_(from.blank(from.depth())), area_(area) {}

    Tree run() && {
        const auto [quadrants, level, corner] = reachable_part(from_);
        to_.set_root(crop(quadrants, corner, level), level + 1);
        return std::move(to_);
    }

private:
    Quad crop(Quad quad, Point corner, int level) {
        const std::int64_t side = std::int64_t{1} << level;
        for (std::size_t q = 0; q < 4; ++q) {
            const auto [x, y] = quadrant_corner(corner, q, side);
            quad[q] = crop(quad[q], {x, y, side, side}, level);
        }
        return quad;
    }

    Id crop(Id id, Rect square, int level) {
        const Rect kept = intersection(square, area_);
        if (id == 0 || kept.empty()) return 0;
        const Id cuts = (kept.x > square.x ? 1U : 0U) | (kept.y > square.y ? 2U : 0U) |
                        (kept.right() < square.right() ? 4U : 0U) |
                        (kept.bottom() < square.bottom() ? 8U : 0U);
        if (shares_nodes<Tree> && cuts == 0) return id;
        const Quad key{id, static_cast<Id>(level), cuts};
        if (const auto found = known_.find(key); found != known_.end()) return found->second;
        const Point corner{square.x, square.y};
        if (level > CellTree::leaf_level)
            return known_[key] = to_.add_branch(crop(from_.branch(id), corner, level - 1));
        Planes part(kept, from_.depth());
        paste(part.span(), from_.leaf(id, corner));
        Planes leaf(square, from_.depth());
        paste(leaf.span(), part.view());
        return known_[key] = to_.add_leaf(leaf.view());
    }

    const Tree& from_;
    Tree to_;
    Rect area_;
    std::unordered_map<Quad, Id, QuadHash> known_;
};

CellTree without_ages(const CellTree& tree) {
    CellTree young(tree.depth(), tree.memory_limit());
    for (Id id = 1; id < tree.leaf_count(); ++id) {
        const PlanesSpan leaf = young.edit_leaf(young.add_blank_leaf());
        paste(leaf, tree.leaf(id));
        clear_ages(leaf);
    }
    for (Id id = 1; id < tree.branch_count(); ++id) young.add_branch(tree.branch(id));
    young.set_root(tree.root(), tree.level());
    return young;
}

} // namespace

void clear_ages(PlanesSpan leaf) {
    for (int plane = counter_plane; plane < leaf.depth; ++plane) {
        for (std::int64_t y = 0; y < CellTree::leaf_side; ++y)
            *leaf.row(plane, y) &= ~*leaf.row(alive_plane, y);
    }
}

template <class Tree> Tree translated(const Tree& tree, const BigInt& dx, const BigInt& dy) {
    // The new root, of `level`, is a window onto the four nodes of that level around the origin.
    const int level = std::max({tree.level() - 1, dx.bit_width(), dy.bit_width()}) + 2;
    const BigInt half = BigInt(1) << (level - 1);
    Shifter shifter(tree, level, half - dx, half - dy);
    const Quad root = shifter.quadrants({tree.children_at(1, level), tree.children_at(2, level),
                                         tree.children_at(3, level), tree.children_at(4, level)},
                                        level - 1);
    return std::move(shifter).finish(root, level);
}
template CellTree translated(const CellTree&, const BigInt&, const BigInt&);
template SharedTree translated(const SharedTree&, const BigInt&, const BigInt&);

template <class Tree> Tree within(const Tree& tree, Rect area) { return Cropper(tree, area).run(); }
template CellTree within(const CellTree&, Rect);
template SharedTree within(const SharedTree&, Rect);

std::optional<CellTree> cropped(const CellTree& tree, const Topology& topology) {
    if (topology.kind() == Topology::Kind::plane || tree.empty()) return std::nullopt;
    const Rect area = topology.area();
    const Bounds box = bounds(tree, Cells::stored).value_or(Bounds{});
    const bool fits_across = box.x >= area.x && box.x + box.width <= area.right();
    const bool fits_down = box.y >= area.y && box.y + box.height <= area.bottom();
    // An infinite side goes on past the area, which ends where 64-bit coordinates do.
    const bool endless_across = topology.width() == 0;
    const bool endless_down = topology.height() == 0;
    if ((fits_across || endless_across) && (fits_down || endless_down)) return std::nullopt;
    if ((endless_across && !fits_across) || (endless_down && !fits_down)) {
        throw Error(tr("a pattern beyond 2^60 from the origin cannot be cut to the grid {}",
                       topology.to_string()));
    }
    return within(tree, area);
}

CellKinds fit_to_world(Pattern& pattern, std::uint64_t memory) {
    const Rect area = pattern.world.topology.area();
    CellKinds kinds;
    if (const Soup* soup = Access::soup(pattern);
        soup == nullptr || enclosing(area, soup->area()) != area) {
        Access::set_tree(pattern, Access::tree(pattern, memory));
        if (auto inside = cropped(*Access::tree(pattern), pattern.world.topology)) {
            Access::set_tree(pattern, std::move(*inside));
        }
        kinds = cell_kinds(*Access::tree(pattern));
    }
    check_world(pattern.world, kinds);
    if (kinds.ages && !pattern.world.ageing) {
        Access::set_tree(pattern, without_ages(*Access::tree(pattern)));
        kinds.ages = false;
    }
    return kinds;
}

} // namespace damier::life
