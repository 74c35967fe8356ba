#pragma once

#include <damier/game_options.hpp>
#include <damier/pattern.hpp>

#include <cstddef>
#include <vector>

/// @file
/// Patterns as values. Each function keeps the laws, the generation and the description of its
/// first argument, and takes time by the pattern's distinct parts rather than by its area. If cells
/// end up outside a bounded world, the result is on the plane, so that none is lost.

namespace damier {

/// The pattern after `generations` more. If `monitor` stops the run, the result is at an earlier
/// generation. Throws as Game does.
Pattern advanced(const Pattern& pattern, const BigInt& generations, const GameOptions& options = {},
                 const Monitor& monitor = {});

/// The pattern moved right by `dx` and down by `dy`.
Pattern shifted(const Pattern& pattern, const BigInt& dx, const BigInt& dy);

/// The pattern turned clockwise about the cell (0, 0), by any number of quarter turns.
Pattern turned(const Pattern& pattern, int quarter_turns = 1);

/// A mirror through the cell (0, 0).
enum class Flip {
    left_right, ///< x becomes -x.
    up_down,    ///< y becomes -y.
    diagonal,   ///< x and y trade places.
};

/// The pattern's image in the mirror `flip`.
Pattern flipped(const Pattern& pattern, Flip flip);

/// The pattern in `topology`. Its cells stay in place if they fit there, and otherwise move to the
/// middle. Throws Error if the topology is too small for them.
Pattern placed_in(const Pattern& pattern, const Topology& topology);

/// The cells within `area`. Throws Error if its size is negative.
Pattern cropped(const Pattern& pattern, Rect area);

/// The cells of either; where both have one, that of `b`.
Pattern operator|(const Pattern& a, const Pattern& b);
/// The cells of `a` where `b` has one too.
Pattern operator&(const Pattern& a, const Pattern& b);
/// The cells of either, where the other has none.
Pattern operator^(const Pattern& a, const Pattern& b);
/// The cells of `a` where `b` has none.
Pattern operator-(const Pattern& a, const Pattern& b);

/// Whether both have the same cells in the same places, whatever their laws.
bool same_cells(const Pattern& a, const Pattern& b);
/// A hash that is equal for patterns with same_cells(). It may change between releases.
std::size_t hash_cells(const Pattern& pattern);

/// Live cells at those places, under Conway's rule on the plane. Throws Error beyond 2^61.
Pattern pattern_from_cells(const std::vector<Point>& cells);
/// The cells in state 1, in reading order. Throws Error past 2 million cells, or 2^44 from the
/// origin.
std::vector<Point> live_cells(const Pattern& pattern);

/// Each shift that puts all the live cells of `part` on live cells of `pattern`, in reading order.
/// If `isolated`, the dead cells that touch them must be dead there too. Throws as live_cells()
/// does.
std::vector<Point> find(const Pattern& pattern, const Pattern& part, bool isolated = true);

} // namespace damier
