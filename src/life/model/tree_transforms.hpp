#pragma once

#include "life/model/shared_tree.hpp"
#include "life/model/world.hpp"

#include <damier/pattern.hpp>

namespace damier::life {

/// Gives the age 1 to each live cell of a leaf at the origin.
void clear_ages(PlanesSpan leaf);

/// The same cells moved by (dx, dy). Shared nodes stay shared, and a SharedTree keeps each node
/// whose side divides both distances.
template <class Tree> Tree translated(const Tree& tree, const BigInt& dx, const BigInt& dy);

/// The cells that lie within `area`. Shared nodes stay shared, and a SharedTree keeps each node
/// that no edge cuts.
template <class Tree> Tree within(const Tree& tree, Rect area);

/// The cells that lie within `topology`, or nothing if they all do. Throws Error rather than
/// drop cells that are only too far along an infinite side.
std::optional<CellTree> cropped(const CellTree& tree, const Topology& topology);

/// Drops the cells outside the pattern's world, and their ages if it has no ageing, within
/// `memory`. Throws Error if the world cannot hold the rest, and otherwise says what they are.
CellKinds fit_to_world(Pattern& pattern, std::uint64_t memory);

} // namespace damier::life
