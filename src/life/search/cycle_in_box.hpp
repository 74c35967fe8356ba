#pragma once

#include "life/search/box_symmetry.hpp"
#include "life/search/question.hpp"

namespace damier::life::searching {

/// An oscillator or a ship, whose generations from 0 to the last before its period fit a box.
struct CycleInBox {
    Rule rule;
    int period;
    Point shift;
    Rect box; ///< The symmetry has fitted it.
    BoxSymmetry symmetry;
    const SketchCells* drawing = nullptr; ///< Generation 0 matches it.
};

/// The box at the origin that a user's sides and symmetry come to. Throws Error if it is empty.
Rect searched_box(int width, int height, const BoxSymmetry& symmetry);

/// `bounds` says what is searched for.
search::Answer search_in_box(const CycleInBox& cycle, bool fewest, const std::string& bounds,
                             const Pattern* drawing, const search::SearchOptions& options);

} // namespace damier::life::searching
