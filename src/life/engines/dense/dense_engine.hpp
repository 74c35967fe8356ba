#pragma once

#include "life/engines/engine.hpp"

namespace damier::life {

/// The engine for finite worlds: every cell is a bit, and every bit is computed.
/// Throws MemoryError, before allocating, if the world does not fit.
std::unique_ptr<Engine> make_dense_engine(const Setup& setup, const Pattern& cells);
std::string dense_objection(const World& world);
Cost dense_cost(const Setup& setup, const Survey& survey);

} // namespace damier::life
