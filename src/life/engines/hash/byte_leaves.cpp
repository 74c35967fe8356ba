// Under a rule table, about 60% of HashLife's time goes to finding branches and under 15% to the
// rule, so a faster leaf would gain little.

#include "life/engines/bytes/blocks.hpp"
#include "life/engines/bytes/stepper.hpp"
#include "life/engines/hash/leaf_form.hpp"
#include "life/model/world.hpp"

#include <cstring>

namespace damier::life::hash {
namespace {

/// These cells are looked up one by one, so leaves are small, and more of the work is remembered.
/// With 8x8 leaves, loops and self-replicators took up to twice as long.
constexpr int byte_leaf_level = 2;
constexpr std::size_t byte_leaf_side = 1 << byte_leaf_level;
constexpr std::size_t byte_leaf_cells = byte_leaf_side * byte_leaf_side;

void leaf_to_rows(const LeafRow* leaf, State* cells, std::size_t stride) {
    for (std::size_t y = 0; y < byte_leaf_side; ++y)
        std::memcpy(cells + (y * stride), leaf + (y * byte_leaf_side / sizeof(LeafRow)),
                    byte_leaf_side);
}

void rows_to_leaf(const State* cells, std::size_t stride, LeafRow* leaf) {
    for (std::size_t y = 0; y < byte_leaf_side; ++y)
        std::memcpy(leaf + (y * byte_leaf_side / sizeof(LeafRow)), cells + (y * stride),
                    byte_leaf_side);
}

/// With walls, a leaf's states are followed by a byte for each cell, which is 1 if it is
/// non-viable.
class ByteLeaves final : public LeafForm {
public:
    ByteLeaves(const World& world, bool has_walls)
        : LeafForm(byte_leaf_level, (has_walls ? 2 : 1) * state_rows, depth_for(world, has_walls),
                   false),
          rule_(world.rule), has_walls_(has_walls) {}

    [[nodiscard]] LeafStepper make_stepper() const override {
        const std::shared_ptr stepper = bytes::make_stepper(rule_, square_side);
        return [stepper, has_walls = has_walls_](std::size_t, int generations,
                                                 const std::array<const LeafRow*, 4>& block,
                                                 LeafRow* middle_leaf) {
            std::array<Square, 2> squares{};
            Square walls;
            join_square(block, 0, squares[0]);
            if (has_walls) join_square(block, state_rows, walls);
            // Each generation needs one ring of cells fewer than the last.
            std::size_t done = 0;
            for (std::int64_t inset = std::int64_t{byte_leaf_side / 2} + 1 - generations;
                 done < to_size(generations); ++done, ++inset) {
                const std::size_t first = to_size(inset) * (square_side + 1);
                const std::int64_t width = std::int64_t{square_side} - (2 * inset);
                Square& next = squares[1 - (done % 2)];
                stepper->step({{inset, inset, width, width},
                               square_side,
                               &squares[done % 2][first],
                               &next[first],
                               0});
                if (!has_walls) continue;
                for (std::size_t i = 0; i < square_side * square_side; ++i)
                    next[i] = walls[i] == 0 ? next[i] : 0;
            }
            constexpr std::size_t inner = byte_leaf_side / 2 * (square_side + 1);
            rows_to_leaf(&squares[done % 2][inner], square_side, middle_leaf);
            if (has_walls) rows_to_leaf(&walls[inner], square_side, middle_leaf + state_rows);
        };
    }

    [[nodiscard]] std::uint64_t population(const LeafRow* leaf) const override {
        std::array<State, byte_leaf_cells> cells{};
        leaf_to_rows(leaf, cells.data(), byte_leaf_side);
        return bytes::count_populated(cells.data(), cells.size());
    }

    void cut(PlanesView block, LeafRow* leaves) const override {
        cut_bytes(block, leaves);
        if (!has_walls_) return;
        static constexpr std::array<std::uint64_t, whole_side> none{};
        const bool has_plane = block.depth > blocked_plane;
        cut_bytes({block.area, 1, has_plane ? block.row(blocked_plane, block.area.y) : none.data()},
                  leaves + state_rows);
    }

    void join(const LeafRow* leaves, PlanesSpan block) const override {
        join_bytes(leaves, block);
        if (has_walls_)
            join_bytes(leaves + state_rows,
                       {block.area, 1, block.row(blocked_plane, block.area.y)});
    }

private:
    static constexpr std::size_t state_rows = byte_leaf_cells / sizeof(LeafRow);
    static constexpr std::size_t square_side = 2 * byte_leaf_side;
    using Square = std::array<State, (square_side * square_side) + bytes::Patch::slack>;

    static void join_square(const std::array<const LeafRow*, 4>& block, std::size_t first_row,
                            Square& square) {
        for (std::size_t q = 0; q < 4; ++q)
            leaf_to_rows(block[q] + first_row,
                         &square[((q / 2 * square_side) + (q % 2)) * byte_leaf_side], square_side);
    }

    void cut_bytes(PlanesView block, LeafRow* leaves) const {
        Block cells;
        bytes::unpack_block(block, cells.data(), whole_side);
        for (std::size_t leaf = 0; leaf < cells.size() / byte_leaf_cells; ++leaf)
            rows_to_leaf(&cells[corner_of(leaf)], whole_side, leaves + (leaf * rows));
    }

    void join_bytes(const LeafRow* leaves, PlanesSpan block) const {
        Block cells;
        for (std::size_t leaf = 0; leaf < cells.size() / byte_leaf_cells; ++leaf)
            leaf_to_rows(leaves + (leaf * rows), &cells[corner_of(leaf)], whole_side);
        bytes::pack_block(cells.data(), whole_side, block);
    }

    static constexpr std::size_t whole_side = CellTree::leaf_side;
    using Block = std::array<State, whole_side * whole_side>;

    static std::size_t corner_of(std::size_t leaf) {
        constexpr std::size_t across = whole_side / byte_leaf_side;
        return ((leaf / across * whole_side) + (leaf % across)) * byte_leaf_side;
    }

    Rule rule_;
    bool has_walls_;
};

} // namespace

std::unique_ptr<LeafForm> make_byte_leaves(const World& world, bool non_viable) {
    return std::make_unique<ByteLeaves>(world, non_viable);
}

} // namespace damier::life::hash
