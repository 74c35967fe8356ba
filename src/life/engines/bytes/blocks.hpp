#pragma once

#include "life/model/cell_tree.hpp"
#include "life/rules/laws.hpp"

// These convert between a tree's leaf, 64x64 cells in bit planes, and the same cells as bytes.

namespace damier::life::bytes {

void unpack_block(PlanesView block, State* states, std::size_t stride);
/// `block` must have enough planes for the states.
void pack_block(const State* states, std::size_t stride, PlanesSpan block);

/// Counts the states that are not 0.
std::uint64_t count_populated(const State* states, std::size_t count);

} // namespace damier::life::bytes
