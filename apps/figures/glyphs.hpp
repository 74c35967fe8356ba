#pragma once

#include "figures/figure.hpp"

// A figure needs only digits and `-`, `=` and `t`. They are drawn with a pen, so that a PNG needs
// no font and is the same on every machine.

namespace damier::figures {

/// The strokes that write an inscription. Any other character is left blank.
std::vector<PenStroke> strokes_of(const Inscription& words);

} // namespace damier::figures
