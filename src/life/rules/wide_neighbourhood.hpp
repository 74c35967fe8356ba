#pragma once

#include "life/rules/laws.hpp"

#include <string_view>

namespace damier::life {

/// The neighbourhood of a Larger than Life rule.
struct WideNeighbourhood {
    /// How far it reaches along either axis, which for triangles is twice the rule's number.
    int range;
    /// The weights alone: births and survivals are left empty.
    Counting counting;
};

/// Reads what follows the N, in lower case. `counts_middle` is the rule's M. Throws Error with the
/// cause alone.
WideNeighbourhood read_wide_neighbourhood(std::string_view text, int range, int states,
                                          bool counts_middle);

} // namespace damier::life
