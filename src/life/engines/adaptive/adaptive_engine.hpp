#pragma once

#include "life/engines/engine.hpp"

namespace damier::life {

/// The engine of `auto`. On the plane it moves the cells between the sparse and hash engines as
/// they run, to whichever is measured to do better.
std::unique_ptr<Engine> make_adaptive_engine(const Setup& setup, const Pattern& cells);

} // namespace damier::life
