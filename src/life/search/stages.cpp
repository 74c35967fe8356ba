#include "life/search/stages.hpp"

#include "core/geometry.hpp"
#include "core/translate.hpp"

namespace damier::life::searching {
namespace {

void run_stage(const SearchStage& stage, bool is_last, const Rule& rule, int parity,
               Inquiry& inquiry) {
    Puzzle puzzle(rule, parity);
    stage.pose(puzzle);
    // A later stage covers all that an earlier one does, and is often easier for its room. A first
    // stage that could settle the question is seen through, since it tells a Garden of Eden.
    const bool is_first_proof = stage.goal == PuzzleGoal::existence && inquiry.state().stage == 0;
    const bool may_give_up = !is_last && !is_first_proof && stage.goal != PuzzleGoal::fewest;
    search_by_cases(puzzle, stage.goal, may_give_up, stage.bounds, inquiry);
}

bool is_within_limits(double cells, Rect box, bool fewest) {
    return cells <= Puzzle::most_cells &&
           (!fewest || box.width * box.height <= Puzzle::most_counted_cells);
}

} // namespace

search::Answer run_stages(const std::vector<SearchStage>& stages, const Rule& rule, int parity,
                          Inquiry& inquiry) {
    SearchState& state = inquiry.state();
    if (to_size(state.stage) >= stages.size()) inquiry.reject_checkpoint();
    while (!inquiry.has_enough()) {
        const SearchStage& stage = stages[to_size(state.stage)];
        const bool is_last = &stage == &stages.back();
        run_stage(stage, is_last, rule, parity, inquiry);
        // A stage with no open case is left even on a stop, lest it pass for the whole search.
        const bool is_exhausted = state.open.empty();
        if (is_last || (!is_exhausted && (inquiry.is_stopped() || inquiry.has_enough()))) break;
        if (stage.goal == PuzzleGoal::existence && is_exhausted) break;
        // A wider margin might hold a smaller pattern, which would come out of order.
        if (stage.goal == PuzzleGoal::fewest && !state.finds.empty()) break;
        ++state.stage;
        state.open = {{}};
    }
    // A loose puzzle's bounds are a claim, which holds only once it is exhausted.
    const SearchStage* last = &stages[to_size(state.stage)];
    while (last->goal == PuzzleGoal::existence && !state.open.empty()) ++last;
    return inquiry.conclude(last->bounds);
}

void check_puzzle_size(double cells, Rect box, bool fewest) {
    if (is_within_limits(cells, box, fewest)) return;
    if (cells > Puzzle::most_cells) {
        throw Error(
            tr("this search has more than {} cells over all its generations, which is the limit",
               with_commas(Puzzle::most_cells)));
    }
    throw Error(tr("the fewest cells can be sought in a box of at most {} cells, margin included",
                   with_commas(Puzzle::most_counted_cells)));
}

std::vector<int> margins_to_try(std::optional<int> given, int first, bool fewest,
                                const std::function<double(int margin)>& cells, Rect box) {
    constexpr int wide_enough = 8;
    if (given && *given < 0) throw Error(tr("a margin cannot be negative"));
    std::vector margins{given.value_or(first)};
    check_puzzle_size(cells(margins.front()), inflated(box, margins.front()), fewest);
    while (!given && margins.back() < std::max(wide_enough, 2 * first)) {
        const int wider = 2 * margins.back();
        if (!is_within_limits(cells(wider), inflated(box, wider), fewest)) break;
        margins.push_back(wider);
    }
    return margins;
}

} // namespace damier::life::searching
