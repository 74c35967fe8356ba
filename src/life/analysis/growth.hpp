#pragma once

#include "life/analysis/emitter_proof.hpp"
#include "life/analysis/populations.hpp"

namespace damier::life {

/// The finding for a proved emitter, whose origin has had those populations. Returns nothing if its
/// parts have a common period of millions of generations.
std::optional<Analysis> proved_growth(const Runner& runner, const ProvedEmitter& emitter,
                                      PopulationRecord populations);

/// If the populations end with a long and steady growth, the finding, true up to their last time.
std::optional<Analysis> observed_growth(const Runner& runner, const PopulationRecord& populations);

/// Whether the mechanism's output is just what the populations gain in that `growth`.
bool accounts_for(const Mechanism& mechanism, const Analysis& growth,
                  const PopulationRecord& populations);

} // namespace damier::life
