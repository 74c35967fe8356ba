#pragma once

#include "window/life_canvas.hpp"
#include "window/menus.hpp"

namespace damier::window {

/// Gives the menus' main actions icons and buttons, and adds the canvas's tools.
void add_life_toolbar(QMainWindow& window, const Menus<play::LifeAction>& menus,
                      LifeCanvas& canvas);

/// For the button that runs and pauses.
QIcon run_icon(bool running);

} // namespace damier::window
