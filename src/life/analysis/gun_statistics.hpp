#pragma once

#include "life/analysis/emitter_proof.hpp"

namespace damier::life {

/// The statistics of a gun's own cells, or nothing if the gun is too large. A ship belongs to the
/// gun until it is whole and nothing will touch it again. The range of rules covers the ships too.
std::optional<CycleStatistics> statistics_of_gun(const Runner& runner, const ProvedEmitter& gun);

} // namespace damier::life
