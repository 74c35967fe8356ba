#include "core/geometry.hpp"
#include "core/translate.hpp"
#include "life/search/question.hpp"
#include "life/search/stages.hpp"

#include <damier/error.hpp>

namespace damier {
namespace life::searching {
namespace {

/// The start lies within `margin` of the target's box, and nothing else is ever left around it.
void pose_parent(Puzzle& puzzle, const SketchCells& target, int generations, int margin) {
    Sheet now = puzzle.start = puzzle.unknown_sheet(inflated(target.box, margin));
    puzzle.clauses.add(now.cells);
    for (int generation = 0; generation < generations; ++generation) {
        Sheet next = generation + 1 == generations ? target.sheet_in(puzzle)
                                                   : puzzle.unknown_sheet(inflated(now.area, 1));
        puzzle.link_all(now, generation, next);
        now = std::move(next);
    }
}

/// Only the cells within `margin` of the target's box must come out right, after the generations
/// from `first` up to `end`. Every parent of any size has a part that solves this.
void pose_loose_parent(Puzzle& puzzle, const SketchCells& target, int first, int end, int margin) {
    Sheet now = puzzle.start = puzzle.unknown_sheet(inflated(target.box, margin + end - first));
    for (int generation = first; generation < end; ++generation) {
        const Rect area = inflated(now.area, -1);
        Sheet next = generation + 1 == end ? target.sheet_in(puzzle) : puzzle.unknown_sheet(area);
        puzzle.link_within(area, now, generation, next);
        now = std::move(next);
    }
}

} // namespace
} // namespace life::searching

search::Answer search::parent(const Sketch& target, const ParentQuery& query,
                              const SearchOptions& options) {
    using namespace life::searching;
    const SketchCells cells(target);
    const Rule& rule = target.pattern.world.rule;
    const int generations = query.generations;
    if (generations < 1 || generations > longest_search_period)
        throw Error(tr("the search goes back from 1 to {} generations", longest_search_period));
    const auto size_with = [&](int margin) {
        double size = 0;
        for (int i = 0; i < generations; ++i) size += area_with_margin(cells.box, 1.0 * margin + i);
        return size;
    };
    const std::vector margins = margins_to_try(query.margin, generations + (query.fewest ? 1 : 0),
                                               query.fewest, size_with, cells.box);

    std::vector<SearchStage> stages{
        {PuzzleGoal::existence,
         [&](Puzzle& puzzle) { pose_loose_parent(puzzle, cells, generations - 1, generations, 0); },
         tr("Parents of the pattern's box, with any surroundings.")}};
    for (const int margin : margins) {
        if (margin != margins.front()) {
            stages.push_back(
                {PuzzleGoal::existence,
                 [&, margin](Puzzle& puzzle) {
                     pose_loose_parent(puzzle, cells, 0, generations, margin / 2);
                 },
                 tr("Parents {} back, of any size.", counted(generations, Unit::generation))});
        }
        stages.push_back(
            {query.fewest ? PuzzleGoal::fewest : PuzzleGoal::finds,
             [&, margin](Puzzle& puzzle) { pose_parent(puzzle, cells, generations, margin); },
             tr("Parents {} back, within {} of the pattern's box.",
                counted(generations, Unit::generation), counted(margin, Unit::cell))});
    }
    Inquiry inquiry(fmt::format("parent {} generations {} {}", cells.digest(), generations,
                                spell_options(rule, query.fewest, query.margin)),
                    parent_examiner(target, generations), options);
    Answer answer = run_stages(stages, rule, cells.parity + generations, inquiry);
    answer.garden_of_eden = answer.result == Answer::Verdict::none && inquiry.state().stage == 0;
    return answer;
}

} // namespace damier
