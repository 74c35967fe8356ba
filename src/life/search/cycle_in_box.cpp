#include "life/search/cycle_in_box.hpp"

#include "core/geometry.hpp"
#include "core/translate.hpp"
#include "life/rules/body.hpp"
#include "life/search/stages.hpp"

#include <damier/error.hpp>

#include <numeric>

namespace damier::life::searching {
namespace {

Sheet symmetric_sheet(Puzzle& puzzle, const CycleInBox& cycle) {
    Sheet sheet(cycle.box);
    for_each_cell(cycle.box, [&](Point cell) {
        if (cycle.symmetry.is_on_gutter(cell, cycle.box)) return;
        const Point original = cycle.symmetry.original_of(cell, cycle.box);
        sheet[cell] = original == cell ? puzzle.clauses.fresh() : sheet[original];
    });
    return sheet;
}

Sheet moved_sheet(Sheet sheet, Point shift) {
    sheet.area.x += shift.x;
    sheet.area.y += shift.y;
    return sheet;
}

void require_difference(Puzzle& puzzle, const Sheet& one, const Sheet& other) {
    std::vector<Literal> differences;
    for_each_cell(enclosing(one.area, other.area), [&](Point cell) {
        const Literal differs = differences.emplace_back(puzzle.clauses.fresh());
        puzzle.clauses.add({-differs, one.at(cell), other.at(cell)});
        puzzle.clauses.add({-differs, -one.at(cell), -other.at(cell)});
    });
    puzzle.clauses.add(differences);
}

/// It is enough to rule out the period's divisions by a prime.
void require_true_period(Puzzle& puzzle, const CycleInBox& cycle,
                         const std::vector<Sheet>& phases) {
    std::int64_t rest = std::gcd(cycle.period / RuleBody::of(cycle.rule).period,
                                 std::gcd(cycle.shift.x, cycle.shift.y));
    for (std::int64_t parts = 2; rest > 1; ++parts) {
        if (rest % parts != 0) continue;
        while (rest % parts == 0) rest /= parts;
        require_difference(
            puzzle, moved_sheet(phases.front(), {cycle.shift.x / parts, cycle.shift.y / parts}),
            phases[to_size(cycle.period / parts)]);
    }
}

struct PhaseCell {
    Point place;
    std::size_t generation;
};

/// Lists the cells line by line along the box, so that each line is as short as can be. A ship's
/// cells are placed as they are seen from the ship, and its front goes first.
std::vector<PhaseCell> sweep_of(const CycleInBox& cycle) {
    std::vector<PhaseCell> cells;
    Rect free;
    for_each_cell(cycle.box, [&](Point cell) {
        if (cycle.symmetry.original_of(cell, cycle.box) != cell ||
            cycle.symmetry.is_on_gutter(cell, cycle.box))
            return;
        free = enclosing(free, {cell.x, cell.y, 1, 1});
        for (std::size_t generation = 0; generation < to_size(cycle.period); ++generation)
            cells.push_back({cell, generation});
    });
    std::ranges::sort(cells, {}, [&](const PhaseCell& cell) {
        const auto seen = [&](std::int64_t position, std::int64_t shift) {
            return ((position * cycle.period) -
                    (shift * static_cast<std::int64_t>(cell.generation))) *
                   (shift > 0 ? -1 : 1);
        };
        const std::int64_t x = seen(cell.place.x, cycle.shift.x);
        const std::int64_t y = seen(cell.place.y, cycle.shift.y);
        return free.width > free.height ? std::tuple(x, y, cell.generation)
                                        : std::tuple(y, x, cell.generation);
    });
    return cells;
}

/// The ways to turn a solution within its box that give another solution.
std::vector<unsigned> harmless_orientations(const CycleInBox& cycle) {
    std::vector<unsigned> harmless;
    for (unsigned orientation = 0; orientation < orientations; ++orientation) {
        if (RuleBody::of(cycle.rule).symmetries[orientation] &&
            oriented(cycle.shift, 1, 1, orientation) == cycle.shift &&
            ((orientation & transposes) == 0 || cycle.box.width == cycle.box.height) &&
            cycle.symmetry.survives(orientation))
            harmless.push_back(orientation);
    }
    return harmless;
}

/// Of a pattern's images and phases, only the one that sorts first need be found. Comparing the
/// first cells of the sweep tells most of them apart.
void prefer_first_image(Puzzle& puzzle, const CycleInBox& cycle, const std::vector<Sheet>& phases,
                        std::span<const PhaseCell> sweep, bool keeps_phase) {
    const std::size_t compared = std::min<std::size_t>(sweep.size(), 100);
    const std::size_t delays = keeps_phase ? 1 : phases.size();
    for (const unsigned orientation : harmless_orientations(cycle)) {
        for (std::size_t delay = 0; delay < delays; delay += puzzle.laws.size()) {
            Literal are_equal = always;
            for (const auto& [place, generation] : sweep.first(compared)) {
                const Literal own = phases[generation].at(place);
                const Literal other = phases[(generation + delay) % phases.size()].at(
                    oriented(place, cycle.box.width, cycle.box.height, orientation));
                if (own == other) continue;
                const Literal were_equal = std::exchange(are_equal, puzzle.clauses.fresh());
                puzzle.clauses.add({-were_equal, -own, other});
                puzzle.clauses.add({-were_equal, -own, are_equal});
                puzzle.clauses.add({-were_equal, other, are_equal});
            }
        }
    }
}

void pose_cycle(Puzzle& puzzle, const CycleInBox& cycle, bool fewest) {
    std::vector<Sheet> phases;
    phases.reserve(to_size(cycle.period));
    for (int generation = 0; generation < cycle.period; ++generation)
        phases.push_back(symmetric_sheet(puzzle, cycle));
    const Sheet& start = puzzle.start = phases.front();
    const Sheet end = moved_sheet(start, cycle.shift);
    for (int generation = 0; generation < cycle.period; ++generation) {
        const Sheet& next = generation + 1 < cycle.period ? phases[to_size(generation + 1)] : end;
        for_each_cell(enclosing(inflated(cycle.box, 1), next.area), [&](Point cell) {
            if (cycle.symmetry.original_of(cell, cycle.box) == cell)
                puzzle.link(phases[to_size(generation)], generation, cell, next.at(cell));
        });
    }
    puzzle.clauses.add(start.cells);
    require_true_period(puzzle, cycle, phases);
    const std::vector sweep = sweep_of(cycle);
    // Backtracking is lost in a large box, and cannot count cells.
    constexpr std::size_t longest_sweep = 2000;
    if (!fewest && sweep.size() <= longest_sweep) {
        for (const auto& [place, generation] : sweep)
            puzzle.sweep.push_back(phases[generation].at(place));
    }
    // A ship's later phases need not fit the box, and an oscillator's have other counts of cells.
    if (cycle.drawing == nullptr)
        return prefer_first_image(puzzle, cycle, phases, sweep, fewest || cycle.shift != Point{});
    const Sheet drawn = cycle.drawing->sheet_in(puzzle);
    for_each_cell(cycle.box, [&](Point cell) {
        if (drawn.at(cell) == always) puzzle.clauses.add({start.at(cell)});
        if (drawn.at(cell) == never) puzzle.clauses.add({-start.at(cell)});
    });
}

/// In a large box, a symmetric answer is far quicker to find than any other, so those are tried for
/// a moment first.
std::vector<CycleInBox> symmetric_shortcuts(const CycleInBox& cycle) {
    constexpr std::int64_t small_puzzle = 150;
    if (cycle.symmetry.name() != "none" || cycle.drawing != nullptr ||
        (cycle.shift.x != 0 && cycle.shift.y != 0) || !RuleBody::of(cycle.rule).symmetries.all() ||
        cycle.box.width * cycle.box.height * cycle.period <= small_puzzle)
        return {};
    std::vector names{"odd", "even"};
    if (cycle.shift == Point{})
        names.insert(names.begin(), {"D8_1", "D8_4", "D4_+1", "D4_+2", "D4_+4"});
    std::vector<CycleInBox> shortcuts;
    for (const char* name : names) {
        const BoxSymmetry symmetry(name, cycle.shift, cycle.rule);
        if (const Rect box = symmetry.fitted(cycle.box); !box.empty())
            shortcuts.push_back({cycle.rule, cycle.period, cycle.shift, box, symmetry});
    }
    return shortcuts;
}

} // namespace

Rect searched_box(int width, int height, const BoxSymmetry& symmetry) {
    if (width < 1 || height < 1) throw Error(tr("the search needs a box, with sides of 1 or more"));
    const Rect box = symmetry.fitted({0, 0, width, height});
    if (box.empty()) throw Error(tr("that is too narrow for the symmetry {}", symmetry.name()));
    return box;
}

search::Answer search_in_box(const CycleInBox& cycle, bool fewest, const std::string& bounds,
                             const Pattern* drawing, const search::SearchOptions& options) {
    check_puzzle_size(area_with_margin(cycle.box, 0) * cycle.period, cycle.box, fewest);
    Inquiry inquiry(fmt::format("period {} shift {},{} box {}x{} symmetry {}{} {}", cycle.period,
                                cycle.shift.x, cycle.shift.y, cycle.box.width, cycle.box.height,
                                cycle.symmetry.name(),
                                drawing != nullptr ? " drawing " + cycle.drawing->digest() : "",
                                spell_options(cycle.rule, fewest)),
                    cycle_examiner(cycle.rule, cycle.period, cycle.shift, drawing), options);
    std::vector cycles = fewest ? std::vector<CycleInBox>() : symmetric_shortcuts(cycle);
    cycles.push_back(cycle);
    std::vector<SearchStage> stages;
    stages.reserve(cycles.size());
    for (const CycleInBox& each : cycles) {
        stages.push_back({fewest ? PuzzleGoal::fewest : PuzzleGoal::finds,
                          [&](Puzzle& puzzle) { pose_cycle(puzzle, each, fewest); }, bounds});
    }
    return run_stages(stages, cycle.rule, drawing != nullptr ? cycle.drawing->parity : 0, inquiry);
}

} // namespace damier::life::searching
