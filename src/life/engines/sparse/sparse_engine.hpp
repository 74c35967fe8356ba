#pragma once

#include "life/engines/engine.hpp"

namespace damier::life {

/// The engine for any world: only tiles that are changing are computed.
/// Throws MemoryError if the cells do not fit, and Error if they are too far from the origin.
std::unique_ptr<Engine> make_sparse_engine(const Setup& setup, const Pattern& pattern);
Cost sparse_cost(const Setup& setup, const Survey& survey);

} // namespace damier::life
