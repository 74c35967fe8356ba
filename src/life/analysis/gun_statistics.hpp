#pragma once

#include "life/analysis/emitter_proof.hpp"

namespace damier::life {

/// The statistics of a gun's own cells. A ship is one of them until it is whole, and nothing will
/// touch it again. The range of rules covers the ships too. Nothing if the gun is too large.
std::optional<CycleStatistics> statistics_of_gun(const Runner& runner, const ProvedEmitter& gun);

} // namespace damier::life
