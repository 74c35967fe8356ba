#include "play/life/editing.hpp"

#include "core/text.hpp"
#include "life/model/access.hpp"
#include "life/model/conversion.hpp"
#include "life/model/tree_algebra.hpp"
#include "life/model/tree_transforms.hpp"
#include "play/life/view.hpp"

#include <damier/error.hpp>

#include <sstream>

namespace damier::play {

void select_all_cells(LifeDocument& document) {
    const auto box = stored_bounds(document.whole());
    document.select(box ? to_rect(*box) : std::nullopt);
}

void shrink_to_cells(LifeDocument& document) {
    const auto& lifted = document.lifted();
    const auto box = stored_bounds(
        (lifted ? lifted->piece : Piece(document.whole(), document.selected())).pattern());
    if (!box) throw Error(tr("the selection has no cells"));
    document.select(to_rect(*box));
}

void fill_selected(LifeDocument& document, const Fill& fill, std::uint64_t seed) {
    const Rect area = document.selected();
    const life::CellTree cells = fill.cells(area, seed);
    document.replace_cells([&](const Pattern& world) {
        return overlaid(outside(*life::Access::tree(world), area), cells, life::Overlay::either);
    });
}

void advance_unselected(LifeDocument& document) {
    document.replace_cells([&, area = document.selected()](Pattern world) {
        const Piece inside(world, area);
        life::Access::set_tree(world, outside(*life::Access::tree(world), area));
        Game rest(world, document.options());
        rest.update();
        return inside.laid_on(rest.pattern(), PasteMode::add);
    });
}

std::string as_clipboard_text(Piece cells) {
    cells.move_to({});
    Pattern pattern = cells.pattern();
    pattern.generation = 0;
    // RLE spells out every cell, where macrocell lists each repeated square once.
    constexpr int most_spelled_out = 10'000'000;
    std::ostringstream text;
    write_pattern(
        pattern, text,
        {.format = cells.population() > most_spelled_out ? Format::macrocell : Format::rle});
    return text.str();
}

ReadyPaste prepare_paste(Pattern pattern, const Pattern& into) {
    auto conversion = converted(*life::Access::tree(pattern), pattern.world.rule, into.world.rule);
    if (conversion) life::Access::set_tree(pattern, std::move(conversion->cells));
    pattern.world = {into.world.rule, {}, into.world.ageing};
    pattern.generation = into.generation;
    life::fit_to_world(pattern, 0);
    const auto box = stored_bounds(pattern);
    if (!box) throw Error(tr("there are no cells to paste"));
    const auto area = to_rect(*box);
    if (!area) throw Error(tr("that is too large to paste; open it instead"));
    return {Piece(pattern, *area), conversion ? conversion->losses : ""};
}

} // namespace damier::play
