#include "life/engines/hash/kernel.hpp"
#include "life/rules/body.hpp"

#include <cstring>

namespace damier::life::hash {
namespace {

class BitLeaves final : public LeafForm {
public:
    explicit BitLeaves(CompiledLaws laws)
        : LeafForm(std::countr_zero(leaf_side), leaf_side * to_size(laws.depth), laws.depth,
                   laws.flickers),
          laws_(std::move(laws)) {}

    [[nodiscard]] LeafStepper make_stepper() const override {
        return std::bind_front(best_kernel(), std::cref(laws_));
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
};

} // namespace

std::unique_ptr<LeafForm> make_leaf_form(const World& world, bool non_viable) {
    if (!runs_on_bits(world.rule)) return make_byte_leaves(world);
    return std::make_unique<BitLeaves>(CompiledLaws(world, non_viable));
}

} // namespace damier::life::hash
