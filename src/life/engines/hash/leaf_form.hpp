#pragma once

#include "life/model/cell_tree.hpp"

#include <damier/world.hpp>

#include <memory>

namespace damier::life {
struct CompiledLaws;
} // namespace damier::life

namespace damier::life::hash {

/// A leaf is stored as a whole number of these words.
using LeafRow = std::uint32_t;

/// The most LeafRows that a 64x64 block takes, which is with two bytes for each cell.
inline constexpr std::size_t most_block_rows = std::size_t{2} * 64 * 64 / sizeof(LeafRow);
static_assert(max_depth <= 16);

/// Writes the middle of a 2x2 block of leaves after `generations`, from 0 to half a leaf's side.
/// A stepper may have scratch memory, so each thread needs its own.
using LeafStepper =
    std::function<void(std::size_t parity, int generations,
                       const std::array<const LeafRow*, 4>& block, LeafRow* middle)>;

/// How a leaf holds its cells, which is all that HashLife needs to know of a rule.
class LeafForm {
public:
    LeafForm(int leaf_level, std::size_t leaf_rows, int planes, bool has_period)
        : level(leaf_level), rows(leaf_rows), depth(planes), flickers(has_period) {}
    LeafForm(const LeafForm&) = delete;
    LeafForm& operator=(const LeafForm&) = delete;
    virtual ~LeafForm() = default;

    const int level;
    /// The number of LeafRows in a leaf, which is a multiple of four.
    const std::size_t rows;
    /// The number of bit planes in an exported tree.
    const int depth;
    /// Whether odd generations are stepped differently from even ones.
    const bool flickers;

    [[nodiscard]] virtual LeafStepper make_stepper() const = 0;
    [[nodiscard]] virtual std::uint64_t population(const LeafRow* leaf) const = 0;

    /// This is null unless the leaves are one plane of bits under a steady 3x3 rule, as streams
    /// need.
    [[nodiscard]] virtual const CompiledLaws* plain_laws() const { return nullptr; }

    /// These convert between a 64x64 block and its leaves, which are stored in reading order.
    virtual void cut(PlanesView block, LeafRow* leaves) const = 0;
    virtual void join(const LeafRow* leaves, PlanesSpan block) const = 0;
};

/// Leaves are 32x32 cells in bit planes if the rule runs on bits, and otherwise 4x4 bytes.
std::unique_ptr<LeafForm> make_leaf_form(const World& world, bool non_viable);
std::unique_ptr<LeafForm> make_byte_leaves(const World& world, bool non_viable);

} // namespace damier::life::hash
