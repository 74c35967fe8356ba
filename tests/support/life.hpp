#pragma once

#include "support/dice.hpp"
#include "support/system.hpp"

#include <damier/damier.hpp>

#include <set>

namespace damier {

/// Draws a grid in a failure's message.
void PrintTo(const Grid& grid, std::ostream* out);

namespace test {

using Points = std::set<std::pair<std::int64_t, std::int64_t>>;

/// The positions of the cells in a non-zero state.
Points points_of(const Pattern& pattern);
Points glider_points();
/// From reading `text` as a file called `f`.
std::string warnings_of(const std::string& text);
/// The same text with other line ends, indentation and encodings.
std::vector<std::string> untidy_forms(const std::string& text);
Pattern built_in(const std::string& name);
std::string to_text(const Pattern& pattern, Format format = Format::rle);
/// The cells and their positions, as text that is equal when they are, however large.
std::string fingerprint(Pattern pattern);

/// Whether the centre of a 3x3 neighbourhood is born or survives. Each live cell adds its weight,
/// in reading order from 256 for the top left to 1 for the bottom right.
bool lives(const Rule& rule, unsigned neighbourhood);

/// From any family, with B0 among them.
Rule random_rule(Dice& dice);
/// Of any kind.
Topology random_finite_topology(Dice& dice, int width, int height);
/// A random rule, and sometimes ageing.
World random_world(Dice& dice, const Topology& topology);
/// Every kind of cell that the world allows; non-viable ones only if `teaching`.
Grid random_cells(Dice& dice, const World& world, Rect area, bool teaching);

} // namespace test
} // namespace damier
