#pragma once

#include "life/formats/reading.hpp"

namespace damier::life {

/// Whether a line has a word of three small letters, as a wrapped comment has and no row of cells.
bool has_words(std::string_view line);

/// Passes over a title or a forum post's words above a pattern, with a warning, and keeps them as
/// comments. It changes nothing if the text starts with a pattern, or has none.
void skip_prose(Reading& reading);

} // namespace damier::life
