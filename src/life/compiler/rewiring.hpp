#pragma once

#include "life/compiler/matcher.hpp"

namespace damier::life::circuit {

/// Shrinks a circuit by a random walk, for about `work`. A step takes one gate, finds the
/// neighbourhoods in which the output depends on it, and rebuilds it from other wires that agree
/// there. Most steps keep the size, and lead to circuits in which some gate is redundant.
void rewire(LogicGraph& graph, Exploration& exploration, std::int64_t work);

} // namespace damier::life::circuit
