#pragma once

#include "support/life.hpp"

#include <functional>

// Random rules of the families that run on bytes, each with its meaning written out plainly.

namespace damier::test {

/// The state of the cell that far from the one in question.
using Sight = std::function<int(int dx, int dy)>;

struct PlainRule {
    /// A spelling, or the text of a rule file.
    std::string text;
    std::function<int(const Sight& at, Point place, int generation)> next;
    /// Whether `place` counts from the top left of a bounded world.
    bool counts_from_corner = false;
};

/// Of a file `Random.rule`.
PlainRule random_table(Dice& dice);
/// `in_golly_3` keeps to what that version reads.
PlainRule random_larger_than_life(Dice& dice, bool in_golly_3 = false);
PlainRule random_margolus(Dice& dice);

/// `cells` covers a finite world, or enough of an infinite one.
Grid plain_step(const PlainRule& rule, const Topology& topology, const Grid& cells, int generation);

/// About half of the cells are in a state above 0.
Grid random_states(Dice& dice, int states, Rect area);

} // namespace damier::test
