#pragma once

#include "life/search/case_search.hpp"

namespace damier::life::searching {

/// One puzzle in a series that widens.
struct SearchStage {
    /// With `existence`, the puzzle is looser than the question, so having no solution settles
    /// that.
    PuzzleGoal goal;
    std::function<void(Puzzle&)> pose;
    /// It says what the stage covers, which is what has been proved if it is the last.
    std::string bounds;
};

/// Works through the stages from the inquiry's state, whose `stage` is then the last one reached.
/// The puzzles start in a generation of that parity.
search::Answer run_stages(const std::vector<SearchStage>& stages, const Rule& rule, int parity,
                          Inquiry& inquiry);

/// The margins to try by turns: `given` alone, or else from `first` up by doubling. `cells` gives
/// the size of a margin's puzzle. Those too large are left out, and Error is thrown if all are.
std::vector<int> margins_to_try(std::optional<int> given, int first, bool fewest,
                                const std::function<double(int margin)>& cells, Rect box);

/// Throws Error if a puzzle of that many cells in all, which starts in `box`, is past the limits.
void check_puzzle_size(double cells, Rect box, bool fewest);

} // namespace damier::life::searching
