#pragma once

#include <damier/damier.hpp>

namespace damier::test {

/// Life as its rules are written, one cell at a time. `cells` covers a finite world, or enough
/// of an infinite one.
Grid naive_step(const World& world, const Grid& cells, const BigInt& generation);

/// The smallest rectangle around the cells in a non-zero state.
std::optional<Bounds> naive_bounds(const Grid& cells);

} // namespace damier::test
