#include "life/engines/hash/conversion.hpp"

#include "life/engines/hash/block_leaves.hpp"
#include "life/model/tree_algebra.hpp"
#include "life/model/tree_queries.hpp"

#include <unordered_map>

namespace damier::life::hash {
namespace {

class Exporter {
public:
    Exporter(const Universe& universe, CellTree& tree)
        : store_(universe.contents()), leaves_(universe.form()),
          block_({0, 0, block_side, block_side}, universe.form().depth), tree_(tree) {}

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
        leaves_.draw_block(store_, id, block_.span());
        const PlanesSpan leaf = tree_.edit_leaf(known);
        std::copy_n(block_.view().words, leaf.size(), leaf.words);
        return known;
    }

    const Store& store_;
    BlockLeaves leaves_;
    Planes block_;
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

CellTree export_tree(const Universe& universe, int depth, std::uint64_t memory) {
    const auto tree_of = [&](Id layer) {
        const int level = universe.root().level;
        CellTree tree(depth, memory);
        tree.set_root(Exporter(universe, tree).quadrants(layer, level), level);
        return tree;
    };
    const auto [first, second] = universe.contents().root_layers();
    return second == 0 ? tree_of(first)
                       : overlaid(tree_of(first), tree_of(second), Overlay::either);
}

void paste(Universe& universe, PlanesView cells) {
    const Rect area = cells.area;
    const BigInt reach = std::max({-area.x, -area.y, area.right(), area.bottom()});
    while (universe.root().level <= reach.bit_width()) universe.expand();
    Tables& tables = universe.tables();
    const int level = universe.root().level;
    const BigInt corner = -(BigInt(1) << (level - 1));
    auto [first, second] = universe.contents().root_layers();
    first = paste_square(universe, tables, first, corner, corner, level, cells);
    if (second != 0)
        second =
            paste_square(universe, tables, second, corner, corner, level, Planes(area, 1).view());
    universe.set_root({tables.pair_of({first, second}), level});
}

} // namespace damier::life::hash
