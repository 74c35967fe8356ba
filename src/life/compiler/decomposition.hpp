#pragma once

#include "life/compiler/matcher.hpp"

namespace damier::life::circuit {

/// A first circuit for `rule`, which may use the gates already in `network`. It is grown like a
/// decision tree: it splits on the wire that tells most, until one gate can settle a branch.
/// Chance sways the choices, so each call gives another circuit.
Network decompose(Network network, const Truth& rule, Search& search);

} // namespace damier::life::circuit
