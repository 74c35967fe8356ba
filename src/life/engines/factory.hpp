#pragma once

#include "life/engines/engine.hpp"

namespace damier::life {

/// The engine of that kind, holding `cells`. Throws Error, with the reason, if it cannot run
/// that world.
std::unique_ptr<Engine> make_engine(EngineKind kind, const Setup& setup, const Pattern& cells);

} // namespace damier::life
