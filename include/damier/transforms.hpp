#pragma once

#include <damier/game_options.hpp>
#include <damier/pattern.hpp>

#include <cstddef>
#include <vector>

/// @file
/// Patterns as values. Each function keeps the laws, the generation and the description of its
/// first argument, and takes time by the pattern's distinct parts rather than by its area. Patterns
/// share equal parts, so adding a piece to a large one costs only as much as the piece. If cells
/// end up outside a bounded world, the result is on the plane, so that none is lost.

namespace damier {

/// The pattern after `generations` more. If `monitor` stops the run, the result is at an earlier
/// generation. Throws as Game does.
///
/// A negative count goes back, to a pattern that is checked to become this one. That needs it to be
/// periodic, or made of periodic objects that have not yet met, as the gliders of a synthesis are.
/// Anything else throws Error, and so does being stopped. Under a History or Super rule, the cells
/// that change lose their marks. The generation goes no lower than 0.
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

/// All the `patterns`, joined by `|` in turn.
Pattern union_of(const std::vector<Pattern>& patterns);

/// Whether each cell of `part` is in `pattern` too, at the same place and in the same state.
bool contains(const Pattern& pattern, const Pattern& part);
/// Whether the cell at `place` is in a non-zero state.
bool contains(const Pattern& pattern, Point place);
/// The state of the cell at (x, y), which may be anywhere.
int state_at(const Pattern& pattern, const BigInt& x, const BigInt& y);

/// Whether both have the same cells in the same places, whatever their laws.
bool same_cells(const Pattern& a, const Pattern& b);
/// A hash that is equal for patterns with same_cells(). It may change between releases.
std::size_t hash_cells(const Pattern& pattern);

/// Live cells at those places, under Conway's rule on the plane. Throws Error beyond 2^61.
Pattern pattern_from_cells(const std::vector<Point>& cells);
/// The cells in state 1, in reading order. Throws Error past 2 million cells, or 2^44 from the
/// origin.
std::vector<Point> live_cells(const Pattern& pattern);

/// A cell's place and its state.
struct PlacedState {
    Point place{}; ///< Where it is.
    int state = 1; ///< From 0 to 255.

    /// Compares place and state.
    friend bool operator==(const PlacedState&, const PlacedState&) = default;
};

/// Cells in those states, on the plane. Where a place comes twice, the later one counts. Throws
/// Error beyond 2^61, and for a state that `rule` lacks.
Pattern pattern_from_states(const std::vector<PlacedState>& cells, const Rule& rule = {});
/// The cells in a non-zero state, in reading order. Throws as live_cells() does.
std::vector<PlacedState> states_of(const Pattern& pattern);

/// Each shift that puts the cells of `part` on those of `pattern`, in reading order. If `isolated`,
/// the dead cells that touch them must be dead there too. This is the short form of find_matches(),
/// and also throws Error for a shift beyond 2^61.
std::vector<Point> find(const Pattern& pattern, const Pattern& part, bool isolated = true);

} // namespace damier
