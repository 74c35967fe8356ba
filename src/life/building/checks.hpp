#pragma once

#include <damier/pattern.hpp>

// Each of these throws Error, with the reason, unless the work can go on.

namespace damier::life {

/// The rule of `into` must have every state that `piece` holds.
void check_states(const Pattern& piece, const Pattern& into);
/// A distance must be from `least` to 2^40. `what` is its translatable name.
void check_reach(const char* what, std::int64_t value, std::int64_t least);

} // namespace damier::life
