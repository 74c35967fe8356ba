#pragma once

#include "life/engines/engine.hpp"

namespace damier::life {

/// The sparse engine for a rule that does not run on bits.
std::unique_ptr<Engine> make_tile_engine(const Setup& setup, const CellTree& cells);

} // namespace damier::life
