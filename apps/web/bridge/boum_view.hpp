#pragma once

#include "play/boum/controller.hpp"
#include "web/bridge/values.hpp"

// What the page shows of Boum.

namespace damier::web {

/// The board at this instant, and the figures around it.
val view_of(const play::BoumController& boum);

/// Each rule in a sentence, with small boards that show it.
val illustrated_rules();

} // namespace damier::web
