#pragma once

#include "play/life/controller.hpp"
#include "web/bridge/values.hpp"

// What the page shows of Life.

namespace damier::web {

/// The screen's pixels, and the marks to draw over them. `density` is the dots to a CSS pixel.
val picture_in(const play::LifeController& life, int density);

/// What changes only with the world: its description, its rule, its states and its analysis.
val facts_about(const play::LifeController& life);

/// Gives the number exactly, as it is shown, and in brief for a narrow screen.
val describe_count(const BigInt& number);

/// The built-in patterns, each with a drawing.
val gallery(const Storage& storage, Theme theme);

} // namespace damier::web
