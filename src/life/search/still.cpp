#include "core/geometry.hpp"
#include "core/translate.hpp"
#include "life/search/question.hpp"
#include "life/search/stages.hpp"

#include <damier/error.hpp>

namespace damier {
namespace life::searching {
namespace {

/// Any cell within `margin` of the box may be added. If the puzzle `is_loose`, those at its rim
/// need not be stable, so that every still life of any size has a part that solves it.
void pose_still(Puzzle& puzzle, const SketchCells& start, int margin, bool is_loose) {
    Sheet& sheet = puzzle.start = puzzle.unknown_sheet(inflated(start.box, margin));
    for (const Point cell : start.live) sheet[cell] = always;
    puzzle.link_within(inflated(sheet.area, is_loose ? -1 : 1), sheet, 0, sheet);
}

void pose_drawn_still(Puzzle& puzzle, const SketchCells& start) {
    const Sheet& sheet = puzzle.start = start.sheet_in(puzzle);
    puzzle.clauses.add(sheet.cells);
    puzzle.link_all(sheet, 0, sheet);
}

} // namespace
} // namespace life::searching

search::Answer search::still(const Sketch& start, const StillQuery& query,
                             const SearchOptions& options) {
    using namespace life::searching;
    const SketchCells cells(start);
    const Rule& rule = start.pattern.world.rule;
    check_period(rule, 1);
    const PuzzleGoal goal = query.fewest ? PuzzleGoal::fewest : PuzzleGoal::finds;
    const auto size_with = [&](int margin) { return area_with_margin(cells.box, margin); };

    std::vector<SearchStage> stages;
    if (cells.unknown.empty()) {
        constexpr int room_for_fewest = 4;
        for (const int margin : margins_to_try(query.margin, query.fewest ? room_for_fewest : 1,
                                               query.fewest, size_with, cells.box)) {
            for (const bool is_loose : {true, false}) {
                stages.push_back(
                    {is_loose ? PuzzleGoal::existence : goal,
                     [&, margin, is_loose](Puzzle& puzzle) {
                         pose_still(puzzle, cells, margin, is_loose);
                     },
                     is_loose
                         ? tr("Still lifes that have the pattern's cells, of any size.")
                         : tr("Still lifes that have the pattern's cells, within {} of its box.",
                              counted(margin, Unit::cell))});
            }
        }
    } else {
        if (query.margin) throw Error(tr("a drawing with unknown cells takes no margin"));
        check_puzzle_size(size_with(0), cells.box, query.fewest);
        stages.push_back({goal, [&](Puzzle& puzzle) { pose_drawn_still(puzzle, cells); },
                          tr("Still lifes that match the drawing.")});
    }
    Inquiry inquiry(
        fmt::format("still {} {}", cells.digest(), spell_options(rule, query.fewest, query.margin)),
        cycle_examiner(rule, 1, {}, &start.pattern), options);
    return run_stages(stages, rule, 0, inquiry);
}

} // namespace damier
