#pragma once

#include "play/life/runner.hpp"

// The page has no search, so the folder `web` has a stand-in that refuses.

namespace damier::play {

enum class SelectionSearch { parent, still_life };

/// Pauses the world, and starts a job that replaces the selection's cells with what it finds for
/// them, as one step of the history. Throws Error if there is nothing to search from.
void search_selection(RunState& state, SelectionSearch kind);

} // namespace damier::play
