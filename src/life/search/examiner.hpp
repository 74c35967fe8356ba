#pragma once

#include "life/objects/cell_list.hpp"

#include <damier/search.hpp>

// The searches have their own forms of the rule. So whatever they come up with is run again by an
// engine before anyone sees it.

namespace damier::life::searching {

struct Confirmed {
    search::Find find;
    std::string identity; ///< Phases, images and shifts of one pattern have the same.
};

struct Examiner {
    /// Makes a pattern of the cells that a search comes up with.
    std::function<Pattern(const CellList&)> dress;
    /// Throws std::logic_error if an engine disagrees with the search, which is a fault in damier.
    std::function<Confirmed(const Pattern&)> confirm;
};

/// For patterns that first come back after `period`, moved by `shift`. With a `drawing`, they stay
/// where and when it is. Otherwise they move to the origin, in their phase with the fewest cells.
Examiner cycle_examiner(const Rule& rule, int period, Point shift, const Pattern* drawing);

Examiner parent_examiner(const search::Sketch& target, int generations);

} // namespace damier::life::searching
