#pragma once

#include "life/engines/engine.hpp"

namespace damier::life {

/// Runs a world with its rows and columns traded, on the engine that `make` gives for that. Callers
/// see it the right way round.
std::unique_ptr<Engine> make_transposed_engine(const Setup& setup, const Pattern& cells,
                                               std::unique_ptr<Engine> (*make)(const Setup&,
                                                                               const Pattern&));

} // namespace damier::life
