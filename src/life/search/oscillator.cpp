#include "core/geometry.hpp"
#include "core/translate.hpp"
#include "life/search/cycle_in_box.hpp"

#include <damier/error.hpp>

namespace damier {
namespace life::searching {
namespace {

/// The box has the drawing in its middle.
Rect box_around(const SketchCells& drawing, const search::OscillatorQuery& query,
                const BoxSymmetry& symmetry) {
    const Rect drawn = drawing.box;
    if (symmetry.fitted(drawn) != drawn) {
        throw Error(tr("the drawing is {}x{}, which cannot have the symmetry {} about its middle",
                       drawn.width, drawn.height, symmetry.name()));
    }
    // No cell gets further from the drawing than one a generation, and few get far at all.
    constexpr int widest_margin = 4;
    if (query.width == 0 && query.height == 0)
        return inflated(drawn, std::min(query.period - 1, widest_margin));
    const Rect box = searched_box(query.width, query.height, symmetry);
    if (box.width < drawn.width || box.height < drawn.height)
        throw Error(
            tr("the drawing is {}x{}, which is larger than the box", drawn.width, drawn.height));
    return {drawn.x - ((box.width - drawn.width) / 2), drawn.y - ((box.height - drawn.height) / 2),
            box.width, box.height};
}

} // namespace
} // namespace life::searching

search::Answer search::oscillator(const OscillatorQuery& query, const SearchOptions& options) {
    using namespace life::searching;
    const Pattern* drawing = query.drawing ? &query.drawing->pattern : nullptr;
    const Rule& rule = drawing != nullptr ? drawing->world.rule : query.rule;
    check_searchable(rule);
    check_period(rule, query.period);
    const BoxSymmetry symmetry(query.symmetry, {}, rule);
    std::optional<SketchCells> cells;
    if (query.drawing) cells.emplace(*query.drawing);
    const Rect box = cells ? box_around(*cells, query, symmetry)
                           : searched_box(query.width, query.height, symmetry);
    const std::string bounds =
        cells ? tr("Oscillators of period {} that match the drawing, in {}x{}, with symmetry {}.",
                   query.period, box.width, box.height, symmetry.name())
              : tr("Oscillators of period {} in {}x{}, with symmetry {}.", query.period, box.width,
                   box.height, symmetry.name());
    return search_in_box({rule, query.period, {}, box, symmetry, cells ? &*cells : nullptr},
                         query.fewest, bounds, drawing, options);
}

} // namespace damier
