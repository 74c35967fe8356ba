#pragma once

#include "verdicts/trial.hpp"

namespace damier::verdicts {

/// Checks `settles` or `grows`. Both predict every population from their delay on, since a pattern
/// that settles is one that gains nothing in a period.
void check_populations(Trial& trial);

} // namespace damier::verdicts
