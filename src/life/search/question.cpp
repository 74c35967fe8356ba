#include "life/search/question.hpp"

#include "core/geometry.hpp"
#include "core/translate.hpp"
#include "core/unicode.hpp"
#include "life/objects/cell_list.hpp"
#include "life/rules/body.hpp"
#include "life/search/stages.hpp"

#include <damier/error.hpp>

namespace damier::life::searching {

void check_period(const Rule& rule, int period) {
    if (period < 1 || period > longest_search_period)
        throw Error(tr("the search takes periods from 1 to {}", longest_search_period));
    if (period % RuleBody::of(rule).period != 0)
        throw Error(
            tr("under {} the background flickers, so every period is even", rule.to_string()));
}

SketchCells::SketchCells(const search::Sketch& sketch)
    : unknown(sketch.unknown),
      parity(phase_of(sketch.pattern.world.rule, sketch.pattern.generation)) {
    const World& world = sketch.pattern.world;
    check_searchable(world.rule);
    if (world.topology != Topology()) {
        throw Error(Error::Kind::unsupported,
                    tr("the search runs on the plane, and this pattern is on the grid {}",
                       world.topology.to_string()));
    }
    const auto cells = list_cells(sketch.pattern);
    constexpr std::int64_t farthest = std::int64_t{1} << 44;
    const auto is_near = [](Point cell) { return inflated({}, farthest).contains(cell); };
    if (!cells || !std::ranges::all_of(unknown, is_near))
        throw Error(tr("the pattern is too large to search, or too far from the origin"));
    if (world.ageing || population_of(*cells) != std::ssize(*cells))
        throw Error(Error::Kind::unsupported,
                    tr("the search takes neither ageing nor non-viable cells"));
    for (const Site& cell : *cells) live.push_back(cell.place());
    for (const auto* points : {&live, &unknown}) {
        for (const Point cell : *points) box = enclosing(box, {cell.x, cell.y, 1, 1});
    }
    if (box.empty()) throw Error(tr("the pattern has no cells to start from"));
    check_puzzle_size(area_with_margin(box, 0), box, false);
}

Sheet SketchCells::sheet_in(Puzzle& puzzle) const {
    Sheet sheet(box);
    for (const Point cell : live) sheet[cell] = always;
    for (const Point cell : unknown) sheet[cell] = puzzle.clauses.fresh();
    return sheet;
}

std::string SketchCells::digest() const {
    std::string text = std::to_string(parity);
    for (const auto* points : {&live, &unknown}) {
        for (const Point cell : *points) text += fmt::format(" {},{}", cell.x, cell.y);
        text += ';';
    }
    return fmt::format("{}x{} {:016x}", box.width, box.height, digest_of(text));
}

double area_with_margin(Rect box, double margin) {
    return (static_cast<double>(box.width) + (2 * margin)) *
           (static_cast<double>(box.height) + (2 * margin));
}

std::string spell_options(const Rule& rule, bool fewest, std::optional<int> margin) {
    return fmt::format("rule {} {:016x}{}{}", printable(rule.to_string()),
                       digest_of(searched_laws(rule, 0).front().to_string()),
                       fewest ? " fewest" : "", margin ? fmt::format(" margin {}", *margin) : "");
}

} // namespace damier::life::searching
