#pragma once

#include "life/engines/engine.hpp"

namespace damier::life {

/// The engine of `auto`. It moves the cells among the engines that support their world, to
/// whichever is measured to do best. plane_engine.cpp and finite_engine.cpp say how.
std::unique_ptr<Engine> make_adaptive_engine(const Setup& setup, const Pattern& cells);

} // namespace damier::life
