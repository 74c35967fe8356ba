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

enum class PuzzleEnd {
    exhausted,
    satisfied, ///< A solution exists, or the inquiry has enough finds.
    given_up,
    stopped,
};

/// Works on the open cases of the inquiry's state. With `may_give_up`, it does so for a few seconds
/// at most. `status` says where the search is.
PuzzleEnd search_by_cases(const Puzzle& puzzle, PuzzleGoal goal, bool may_give_up,
                          const std::string& status, Inquiry& inquiry);

} // namespace damier::life::searching
