#include "life/engines/hash/conversion.hpp"

#include "life/model/tree_queries.hpp"

#include <unordered_map>

namespace damier::life::hash {
namespace {

constexpr std::int64_t block_side = CellTree::leaf_side;

/// The leaves of a 64x64 block, in reading order.
class BlockLeaves {
public:
    explicit BlockLeaves(const LeafForm& form) : form_(form) {}

    Id import_block(Tables& tables, PlanesView block) {
        form_.cut(block, rows_.data());
        return import_square(tables, {}, CellTree::leaf_level);
    }

    void draw_block(const Store& store, Id id, PlanesSpan block) {
        draw_square(store, id, {}, CellTree::leaf_level);
        form_.join(rows_.data(), block);
    }

private:
    LeafRow* leaf_at(Point corner) {
        const std::int64_t across = block_side >> form_.level;
        return &rows_[to_size(((corner.y * across) + corner.x) >> form_.level) * form_.rows];
    }

    Id import_square(Tables& tables, Point corner, int level) {
        if (level == form_.level) return tables.leaves.intern(leaf_at(corner));
        Quad quad{};
        for (std::size_t q = 0; q < 4; ++q)
            quad[q] =
                import_square(tables, quadrant_corner(corner, q, 1 << (level - 1)), level - 1);
        return tables.branches.intern(quad);
    }

    void draw_square(const Store& store, Id id, Point corner, int level) {
        if (level == form_.level) {
            std::copy_n(store.leaves().cells(id), form_.rows, leaf_at(corner));
            return;
        }
        const Quad quad = id == 0 ? Quad{} : store.children(id);
        for (std::size_t q = 0; q < 4; ++q)
            draw_square(store, quad[q], quadrant_corner(corner, q, 1 << (level - 1)), level - 1);
    }

    const LeafForm& form_;
    std::array<LeafRow, most_block_rows> rows_;
};

class Exporter {
public:
    Exporter(const Universe& universe, CellTree& tree)
        : store_(universe.contents()), leaves_(universe.form()), tree_(tree) {}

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
        leaves_.draw_block(store_, id, tree_.edit_leaf(known));
        return known;
    }

    const Store& store_;
    BlockLeaves leaves_;
    CellTree& tree_;
    std::unordered_map<Id, CellTree::Id> known_;
};

Id paste_square(const Universe& universe, Tables& tables, Id id, const BigInt& x, const BigInt& y,
                int level, PlanesView cells) {
    const BigInt side = BigInt(1) << level;
    const Rect area = cells.area;
    if (x >= area.right() || y >= area.bottom() || x + side <= area.x || y + side <= area.y)
        return id;
    if (level == CellTree::leaf_level) {
        const Point corner{x.to_int64().value(), y.to_int64().value()};
        Planes block({corner.x, corner.y, block_side, block_side}, universe.form().depth);
        BlockLeaves leaves(universe.form());
        leaves.draw_block(universe.contents(), id, block.span());
        life::paste(block.span(), cells);
        return leaves.import_block(tables, block.view());
    }
    Quad quad = tables.children(id);
    for (std::size_t q = 0; q < 4; ++q) {
        quad[q] = paste_square(universe, tables, quad[q], x + ((side >> 1) * (q % 2)),
                               y + ((side >> 1) * (q / 2)), level - 1, cells);
    }
    return tables.branches.intern(quad);
}

} // namespace

void import_tree(Universe& universe, const CellTree& tree) {
    Tables& tables = universe.tables();
    BlockLeaves leaves(universe.form());
    TreeFold<Id> fold(
        tree, [&](PlanesView block) { return leaves.import_block(tables, block); },
        [&](const Quad& quad, int) { return tables.branches.intern(quad); });
    universe.set_root({fold.of_root(), tree.level()});
}

CellTree export_tree(const Universe& universe, std::uint64_t memory) {
    const auto [id, level] = universe.root();
    CellTree tree(universe.form().depth, memory);
    tree.set_root(Exporter(universe, tree).quadrants(id, level), level);
    return tree;
}

void paste(Universe& universe, PlanesView cells) {
    const Rect area = cells.area;
    const BigInt reach = std::max({-area.x, -area.y, area.right(), area.bottom()});
    while (universe.root().level <= reach.bit_width()) universe.expand();
    Tables& tables = universe.tables();
    const auto [id, level] = universe.root();
    const BigInt corner = -(BigInt(1) << (level - 1));
    universe.set_root({paste_square(universe, tables, id, corner, corner, level, cells), level});
}

} // namespace damier::life::hash
