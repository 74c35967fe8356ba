#pragma once

#include "boum/game.hpp"

#include <string>

namespace damier::boum {

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures Such as `target 2048 size 4x4 bombs on merge once`, as in records, scores and weights.
std::string to_text(const Settings& settings);
/// @requires Nothing.
/// @assigns `text`, which loses the settings at its front.
/// @ensures Settings that a Game accepts, or it throws Error with the cause.
Settings take_settings(std::string_view& text);

} // namespace damier::boum
