#include "life/engines/hash/kernel.hpp"
#include "life/rules/body.hpp"

#include <cstring>

namespace damier::life::hash {
namespace {

class BitLeaves final : public LeafForm {
public:
    BitLeaves(CompiledLaws laws, CompiledLaws laws_if_viable)
        : LeafForm(std::countr_zero(leaf_side), leaf_side * to_size(laws.depth), laws.depth,
                   laws.flickers),
          laws_(std::move(laws)), laws_if_viable_(std::move(laws_if_viable)) {}

    [[nodiscard]] LeafStepper make_stepper() const override {
        if (laws_.depth == laws_if_viable_.depth)
            return std::bind_front(best_kernel(), std::cref(laws_));
        // Non-viable cells are mostly a wall around the world, and one plane is much quicker.
        return [this, kernel = best_kernel()](std::size_t parity, int generations,
                                              const std::array<const LeafRow*, 4>& block,
                                              LeafRow* middle) {
            LeafRow any = 0;
            for (const LeafRow* leaf : block) {
                for (std::size_t y = 0; y < leaf_side; ++y) any |= leaf[leaf_side + y];
            }
            std::fill_n(middle + leaf_side, leaf_side, 0);
            kernel(any != 0 ? laws_ : laws_if_viable_, parity, generations, block, middle);
        };
    }

    [[nodiscard]] const CompiledLaws* plain_laws() const override {
        return depth == 1 && !flickers ? &laws_ : nullptr;
    }

    [[nodiscard]] std::uint64_t population(const LeafRow* leaf) const override {
        // The order of the cells does not matter here, so two rows are counted as one word.
        constexpr std::size_t plane_words = leaf_side / 2;
        std::array<std::uint64_t, plane_words * max_depth> words;
        std::memcpy(words.data(), leaf, rows * sizeof(LeafRow));
        return life::population({{0, 0, 64, plane_words}, depth, words.data()});
    }

    void cut(PlanesView block, LeafRow* leaves) const override {
        std::fill_n(leaves, 4 * rows, 0);
        for (std::size_t i = 0; i < std::min(block.size(), 2 * rows); ++i) {
            LeafRow* const left = leaves + left_half_of(i);
            left[0] = static_cast<LeafRow>(block.words[i]);
            left[rows] = static_cast<LeafRow>(block.words[i] >> leaf_side);
        }
    }

    void join(const LeafRow* leaves, PlanesSpan block) const override {
        for (std::size_t i = 0; i < block.size(); ++i) {
            const LeafRow* const left = leaves + left_half_of(i);
            block.words[i] = left[0] | (std::uint64_t{left[rows]} << leaf_side);
        }
    }

private:
    /// Where the left half of a block's word lies among the rows of the block's leaves.
    [[nodiscard]] std::size_t left_half_of(std::size_t word) const {
        const std::size_t plane = word / (2 * leaf_side);
        const std::size_t y = word % (2 * leaf_side);
        return (y / leaf_side * 2 * rows) + (plane * leaf_side) + (y % leaf_side);
    }

    CompiledLaws laws_;
    CompiledLaws laws_if_viable_;
};

} // namespace

std::unique_ptr<LeafForm> make_leaf_form(const World& world, bool non_viable) {
    if (!runs_on_bits(world.rule)) return make_byte_leaves(world, non_viable);
    return std::make_unique<BitLeaves>(CompiledLaws(world, non_viable), CompiledLaws(world, false));
}

} // namespace damier::life::hash
