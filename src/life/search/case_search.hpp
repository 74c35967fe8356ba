#pragma once

#include "life/search/inquiry.hpp"
#include "life/search/puzzle.hpp"

// A puzzle is solved by cases, each of which gives values to some cells. A thread takes a case to
// its own solver, and splits it if that takes long. The open cases are all that a checkpoint needs,
// and the closed ones measure the progress.
//
// The solver is CaDiCaL, unless the puzzle has a sweep. The cases then go to backtrackers, and
// CaDiCaL gets a share of the time as a scout on the whole puzzle, since either can be far the
// quicker.

namespace damier::life::searching {

enum class PuzzleGoal {
    existence, ///< Its solutions are no finds. It only matters whether it has one.
    finds,
    fewest, ///< The finds come in increasing order of their cells.
};

/// Works on the open cases of the inquiry's state, until none is left, the goal is met or the
/// inquiry stops. With `may_give_up`, it works for a few seconds at most. `status` says where the
/// search is.
void search_by_cases(const Puzzle& puzzle, PuzzleGoal goal, bool may_give_up,
                     const std::string& status, Inquiry& inquiry);

} // namespace damier::life::searching
