#pragma once

#include "life/compiler/matcher.hpp"

namespace damier::life::circuit {

/// A first circuit for `rule`, which may use the gates already in `graph`. It is grown like a
/// decision tree: it splits on the wire that tells most, until one gate can settle a branch.
/// Chance sways the choices, so each call gives another circuit.
LogicGraph decompose(LogicGraph graph, const Truth& rule, Exploration& exploration);

} // namespace damier::life::circuit
