#pragma once

#include <damier/damier.hpp>

#include <map>

// The operations on patterns, done the slow and obvious way on sets of cells.

namespace damier::test {

/// The state of each place, x and then y, that is not in state 0.
using CellSet = std::map<std::pair<std::int64_t, std::int64_t>, int>;

CellSet cell_set(const Pattern& pattern);
/// Flipped, turned and moved as the match says. Its phase is left out.
CellSet placed(const CellSet& cells, const Match& match);
CellSet plain_halo(const CellSet& cells, int distance);
std::vector<CellSet> plain_parts(const CellSet& cells, int distance);

/// The matches in a pattern of those `phases` under Conway's rule, in the order that find_matches()
/// gives.
std::vector<Match> plain_matches(const CellSet& cells, const std::vector<CellSet>& phases,
                                 const FindOptions& options);

} // namespace damier::test
