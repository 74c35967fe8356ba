#pragma once

#include "life/engines/hash/store.hpp"

namespace damier::life::hash {

inline constexpr std::int64_t block_side = CellTree::leaf_side;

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

} // namespace damier::life::hash
