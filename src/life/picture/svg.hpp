#pragma once

#include "core/colour.hpp"

#include <string>
#include <string_view>

namespace damier::life {

/// Escapes a user's text, so that inside an element it can only be text.
std::string svg_text(std::string_view text);
std::string svg_colour(Rgb colour);
/// The opening tag, the title and the background of a drawing whose units are `scale` pixels.
std::string svg_opening(int width, int height, int scale, std::string_view title, Rgb background);

} // namespace damier::life
