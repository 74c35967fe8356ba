#include "life/engines/hash/conversion.hpp"

#include "life/model/tree_queries.hpp"

#include <unordered_map>

namespace damier::life::hash {
namespace {

constexpr std::int64_t block_side = CellTree::leaf_side;

/// Interns the part of a tree's leaf that lies at `corner`.
Id import_square(Tables& tables, PlanesView block, Point corner, int level) {
    if (level > leaf_level) {
        Quad quad{};
        for (std::size_t q = 0; q < 4; ++q) {
            quad[q] = import_square(tables, block,
                                    quadrant_corner(corner, q, std::int64_t{1} << (level - 1)),
                                    level - 1);
        }
        return tables.branches.intern(quad);
    }
    std::array<LeafRow, leaf_side * max_depth> rows{};
    for (std::size_t i = 0; i < leaf_side * to_size(block.depth); ++i) {
        const std::uint64_t word = *block.row(static_cast<int>(i / leaf_side),
                                              corner.y + static_cast<std::int64_t>(i % leaf_side));
        rows[i] = static_cast<LeafRow>(word >> (corner.x - block.area.x));
    }
    return tables.leaves.intern(rows.data());
}

void draw_square(const Store& store, Id id, Point corner, int level, PlanesSpan block) {
    if (id == 0) return;
    if (level > leaf_level) {
        for (std::size_t q = 0; q < 4; ++q) {
            draw_square(store, store.children(id)[q],
                        quadrant_corner(corner, q, std::int64_t{1} << (level - 1)), level - 1,
                        block);
        }
        return;
    }
    const LeafRow* rows = store.leaves().cells(id);
    for (std::size_t i = 0; i < store.leaves().rows(); ++i) {
        *block.row(static_cast<int>(i / leaf_side),
                   corner.y + static_cast<std::int64_t>(i % leaf_side)) |=
            std::uint64_t{rows[i]} << (corner.x - block.area.x);
    }
}

int depth_of(const LeafTable& leaves) { return static_cast<int>(leaves.rows() / leaf_side); }

class Exporter {
public:
    Exporter(const Store& store, CellTree& tree) : store_(store), tree_(tree) {}

    CellTree::Quad quadrants(Id id, int level) {
        const Quad quad = store_.children(id);
        return {node(quad[0], level - 1), node(quad[1], level - 1), node(quad[2], level - 1),
                node(quad[3], level - 1)};
    }

private:
    CellTree::Id node(Id id, int level) {
        if (id == 0) return 0;
        CellTree::Id& known = known_[id];
        if (known != 0) return known;
        if (level > CellTree::leaf_level) return known = tree_.add_branch(quadrants(id, level));
        known = tree_.add_blank_leaf();
        draw_square(store_, id, {}, level, tree_.edit_leaf(known));
        return known;
    }

    const Store& store_;
    CellTree& tree_;
    std::unordered_map<Id, CellTree::Id> known_;
};

Id paste_square(const Store& store, Tables& tables, Id id, const BigInt& x, const BigInt& y,
                int level, PlanesView cells) {
    const BigInt side = BigInt(1) << level;
    const Rect area = cells.area;
    if (x >= area.right() || y >= area.bottom() || x + side <= area.x || y + side <= area.y)
        return id;
    if (level == CellTree::leaf_level) {
        const Point corner{x.to_int64().value(), y.to_int64().value()};
        Planes block({corner.x, corner.y, block_side, block_side}, depth_of(tables.leaves));
        draw_square(store, id, corner, level, block.span());
        life::paste(block.span(), cells);
        return import_square(tables, block.view(), corner, level);
    }
    Quad quad = tables.children(id);
    for (std::size_t q = 0; q < 4; ++q) {
        quad[q] = paste_square(store, tables, quad[q], x + ((side >> 1) * (q % 2)),
                               y + ((side >> 1) * (q / 2)), level - 1, cells);
    }
    return tables.branches.intern(quad);
}

} // namespace

Root import_tree(Tables& tables, const CellTree& tree) {
    TreeFold<Id> fold(
        tree,
        [&](PlanesView block) {
            block.depth = std::min(block.depth, depth_of(tables.leaves));
            return import_square(tables, block, {}, CellTree::leaf_level);
        },
        [&](const Quad& quad, int) { return tables.branches.intern(quad); });
    return {fold.of_root(), tree.level()};
}

CellTree export_tree(const Store& store, Root root, std::uint64_t memory) {
    CellTree tree(depth_of(store.leaves()), memory);
    tree.set_root(Exporter(store, tree).quadrants(root.id, root.level), root.level);
    return tree;
}

void paste(Universe& universe, PlanesView cells) {
    const Rect area = cells.area;
    const BigInt reach = std::max({-area.x, -area.y, area.right(), area.bottom()});
    while (universe.root().level <= reach.bit_width()) universe.expand();
    Tables& tables = universe.tables();
    const auto [id, level] = universe.root();
    const BigInt corner = -(BigInt(1) << (level - 1));
    universe.set_root(
        {paste_square(universe.contents(), tables, id, corner, corner, level, cells), level});
}

} // namespace damier::life::hash
