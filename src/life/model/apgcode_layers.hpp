#pragma once

#include "life/rules/body.hpp"

namespace damier::life {

/// An apgcode draws a pattern with more than two states in layers. Bit k of the result says whether
/// a cell in that state is in layer k.
///
/// Where cells die by stages, these are Catagolue's layers: the live cells, the dying ones, and
/// then the binary digits of how many stages each has left. Elsewhere they are the state's digits.
inline unsigned layers_of_state(const Rule& rule, int state) {
    const bool dies_by_stages = higher_states(rule) == HigherStates::dying;
    return static_cast<unsigned>(dies_by_stages && state > 1 ? 2 + (4 * (rule.states() - 1 - state))
                                                             : state);
}

} // namespace damier::life
