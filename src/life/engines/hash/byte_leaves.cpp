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

class ByteLeaves final : public LeafForm {
public:
    explicit ByteLeaves(const World& world)
        : LeafForm(byte_leaf_level, byte_leaf_cells / sizeof(LeafRow), depth_for(world, false),
                   RuleBody::of(world.rule).period == 2),
          rule_(world.rule) {}

    [[nodiscard]] LeafStepper make_stepper() const override {
        constexpr std::size_t side = 2 * byte_leaf_side;
        const std::shared_ptr stepper = bytes::make_stepper(rule_, side);
        return [stepper, period = flickers ? 2U : 1U](std::size_t parity, int generations,
                                                      const std::array<const LeafRow*, 4>& block,
                                                      LeafRow* middle_leaf) {
            std::array<std::array<State, (side * side) + bytes::Patch::slack>, 2> squares{};
            for (std::size_t q = 0; q < 4; ++q)
                leaf_to_rows(block[q], &squares[0][((q / 2 * side) + (q % 2)) * byte_leaf_side],
                             side);
            // Each generation needs one ring of cells fewer than the last.
            std::size_t done = 0;
            for (std::int64_t inset = std::int64_t{byte_leaf_side / 2} + 1 - generations;
                 done < to_size(generations); ++done, ++inset) {
                const std::size_t first = to_size(inset) * (side + 1);
                const std::int64_t width = std::int64_t{side} - (2 * inset);
                stepper->step({{inset, inset, width, width},
                               side,
                               &squares[done % 2][first],
                               &squares[1 - (done % 2)][first],
                               static_cast<int>((parity + done) % period)});
            }
            rows_to_leaf(&squares[done % 2][byte_leaf_side / 2 * (side + 1)], side, middle_leaf);
        };
    }

    [[nodiscard]] std::uint64_t population(const LeafRow* leaf) const override {
        std::array<State, byte_leaf_cells> cells{};
        leaf_to_rows(leaf, cells.data(), byte_leaf_side);
        return bytes::count_populated(cells.data(), cells.size());
    }

    void cut(PlanesView block, LeafRow* leaves) const override {
        Block cells;
        bytes::unpack_block(block, cells.data(), whole_side);
        for (std::size_t leaf = 0; leaf < cells.size() / byte_leaf_cells; ++leaf)
            rows_to_leaf(&cells[corner_of(leaf)], whole_side, leaves + (leaf * rows));
    }

    void join(const LeafRow* leaves, PlanesSpan block) const override {
        Block cells;
        for (std::size_t leaf = 0; leaf < cells.size() / byte_leaf_cells; ++leaf)
            leaf_to_rows(leaves + (leaf * rows), &cells[corner_of(leaf)], whole_side);
        bytes::pack_block(cells.data(), whole_side, block);
    }

private:
    static constexpr std::size_t whole_side = CellTree::leaf_side;
    using Block = std::array<State, whole_side * whole_side>;

    static std::size_t corner_of(std::size_t leaf) {
        constexpr std::size_t across = whole_side / byte_leaf_side;
        return ((leaf / across * whole_side) + (leaf % across)) * byte_leaf_side;
    }

    Rule rule_;
};

} // namespace

std::unique_ptr<LeafForm> make_byte_leaves(const World& world) {
    return std::make_unique<ByteLeaves>(world);
}

} // namespace damier::life::hash
