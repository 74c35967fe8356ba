#pragma once

#include "commands/life/simulation.hpp"

namespace damier::cluster {

/// All ranks must call this together.
std::unique_ptr<cli::Simulation> simulate_on_ranks(cli::WorldFlags flags);

} // namespace damier::cluster
