#pragma once

#include "life/model/cell_tree.hpp"
#include "life/rules/laws.hpp"

// Between a tree's leaf, which is 64x64 cells in bit planes, and the same cells as bytes.

namespace damier::life::bytes {

void unpack_block(PlanesView block, State* states, std::size_t stride);
/// The block is deep enough for the states.
void pack_block(const State* states, std::size_t stride, PlanesSpan block);

/// How many of them are not 0.
std::uint64_t count_populated(const State* states, std::size_t count);

} // namespace damier::life::bytes
