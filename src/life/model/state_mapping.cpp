#include "life/model/state_mapping.hpp"

#include "life/model/tree_queries.hpp"

#include <bit>

namespace damier::life {
namespace {

template <class Visit> void for_each_stored_cell(PlanesView leaf, Visit visit) {
    for (std::int64_t y = 0; y < CellTree::leaf_side; ++y) {
        for (std::uint64_t row = mask_at(leaf, to_size(y), Cells::stored); row != 0;
             row &= row - 1) {
            const Point cell{std::countr_zero(row), y};
            visit(cell, code_at(leaf, cell));
        }
    }
}

} // namespace

std::bitset<256> states_in(const CellTree& tree) {
    std::bitset<256> states;
    for (CellTree::Id id = 1; id < tree.leaf_count(); ++id)
        for_each_stored_cell(tree.leaf(id),
                             [&](Point, Code code) { states[to_size(state_of(code))] = true; });
    return states.reset(0);
}

CellTree with_states(const CellTree& tree, const std::function<int(int)>& new_state) {
    using Id = CellTree::Id;
    const std::bitset states = states_in(tree);
    std::array<int, 256> table{};
    int depth = tree.depth();
    for (int state = 1; state < 256; ++state) {
        if (states[to_size(state)]) table[to_size(state)] = new_state(state);
        depth = std::max(depth, depth_for(code_of_state(table[to_size(state)])));
    }
    CellTree mapped(depth, tree.memory_limit());
    // A node may come out empty, so the new tree is numbered afresh.
    TreeFold<Id> fold(
        tree,
        [&](PlanesView leaf) {
            Planes cells(leaf.area, depth);
            for_each_stored_cell(leaf, [&](Point cell, Code code) {
                const int state = table[to_size(state_of(code))];
                cells.set(cell, state == state_of(code) ? code : code_of_state(state));
            });
            return mapped.add_leaf(cells.view());
        },
        [&](const CellTree::Quad& children, int) { return mapped.add_branch(children); });
    CellTree::Quad root = tree.root();
    for (Id& quadrant : root) quadrant = fold.of(quadrant, tree.level() - 1);
    mapped.set_root(root, tree.level());
    return mapped;
}

} // namespace damier::life
