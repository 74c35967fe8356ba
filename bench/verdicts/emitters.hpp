#pragma once

#include "verdicts/trial.hpp"

namespace damier::verdicts {

/// Checks a gun, a puffer or a rake. `rate` is the mean number of cells that the pattern was seen
/// to gain in a generation, if its period was short enough to measure that.
void check_emitter(Trial& trial, std::optional<double> rate);

} // namespace damier::verdicts
