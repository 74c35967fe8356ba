#pragma once

#include "boum/game.hpp"

#include <string>

namespace damier::boum {

/// `target 2048 size 4x4 bombs on merge once`, as in records, scores and weights.
std::string to_text(const Settings& settings);
/// Removes them from the front of `text`. Throws Error with the cause.
Settings take_settings(std::string_view& text);

} // namespace damier::boum
