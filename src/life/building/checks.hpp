#pragma once

#include <damier/game_options.hpp>
#include <damier/pattern.hpp>

// Each of these throws Error, with the reason, unless the work can go on.

namespace damier::life {

/// The rule of `into` must have every state that `piece` holds.
void check_states(const Pattern& piece, const Pattern& into);
/// A distance must be from `least` to 2^40. `what` is its translatable name.
void check_reach(const char* what, std::int64_t value, std::int64_t least);
/// The monitor, if there is one, must not say to stop.
void check_monitor(const Monitor& monitor);

} // namespace damier::life
