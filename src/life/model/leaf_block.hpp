#pragma once

#include "life/model/cell_tree.hpp"

namespace damier::life {

/// How far into its leaf a column or a row lies.
inline std::size_t within_leaf(const BigInt& place) {
    return to_size(
        (place - ((place >> CellTree::leaf_level) << CellTree::leaf_level)).to_int64().value_or(0));
}

/// The cells of a 2x2 block of leaves, which holds any 64x64 square that starts in the first.
class LeafBlock {
public:
    static constexpr std::size_t leaf_side = CellTree::leaf_side;

    template <class Tree> LeafBlock(const Tree& tree, NodeQuad block) {
        for (std::size_t q = 0; q < 4; ++q) leaves_[q] = tree.leaf(block[q]);
    }

    /// The 64 cells from (x, y) in one plane, counting from the block's corner. `x` is below 64.
    [[nodiscard]] std::uint64_t row(int plane, std::size_t x, std::size_t y) const {
        const auto word = [&](std::size_t column) {
            const PlanesView& leaf = leaves_[(y / leaf_side * 2) + column];
            return plane < leaf.depth ? leaf.words[(to_size(plane) * leaf_side) + (y % leaf_side)]
                                      : 0;
        };
        return (word(0) >> x) | ((word(1) << 1) << (63 - x));
    }

private:
    std::array<PlanesView, 4> leaves_;
};

} // namespace damier::life
