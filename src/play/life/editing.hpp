#pragma once

#include "play/life/document.hpp"
#include "play/life/fill.hpp"

// What a player does to a selection. What does not apply throws Error with the reason.

namespace damier::play {

/// Selects the box around every cell of the world.
void select_all_cells(LifeDocument& document);
/// Shrinks the selection to the box around its cells.
void shrink_to_cells(LifeDocument& document);
void fill_selected(LifeDocument& document, const Fill& fill, std::uint64_t seed);
/// Advances the rest of the world by a generation, as if the selection were empty. The counter
/// stays.
void advance_unselected(LifeDocument& document);

/// Spells a piece for the clipboard.
std::string as_clipboard_text(Piece cells);

struct ReadyPaste {
    Piece piece;
    std::string losses; ///< It says what was lost in converting the states, if anything was.
};
/// Makes `pattern` a piece that suits the world of `into`, where its cells lie.
ReadyPaste prepare_paste(Pattern pattern, const Pattern& into);

} // namespace damier::play
