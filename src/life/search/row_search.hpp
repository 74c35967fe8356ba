#pragma once

#include "life/search/inquiry.hpp"
#include "life/search/strip.hpp"

// The search for orthogonal ships of any length adds rows from the front to the back.
//
// It goes in passes, each of which takes every open branch down to a horizon a little deeper than
// the last. While the branches are few, each partial ship at the horizon becomes a branch of its
// own. That is a breadth-first search, so short ships come first. Once they are many, a branch just
// pauses at the horizon, with all that it has yet to try. So the memory is bounded, no work is done
// twice, and the list of branches is all that a checkpoint needs.
//
// What can follow a partial ship depends only on its last rows. There are finitely many of those
// states and none is entered twice, which is why the search ends, and why it covers every length.

namespace damier::life::searching {

struct ShipStrip {
    /// The laws of the generations by turns, turned so that the ship heads up.
    std::vector<StripLaw> laws;
    int shift;
    int period;
    unsigned orientation; ///< This turns a ship that heads up to its real heading.
};

/// Goes on from the inquiry's state, until it has enough finds, is stopped, or has no open branch.
void search_by_rows(const ShipStrip& strip, Inquiry& inquiry);

} // namespace damier::life::searching
