#pragma once

#include "life/objects/local_law.hpp"
#include "life/objects/orbit.hpp"

namespace damier::life {

/// The canonical apgcode of a cycle. Empty if it has ages or non-viable cells, which no code can
/// describe.
std::string apgcode_of(const Orbit& orbit, const LocalLaw& law);

/// The orbit's name in a census: its apgcode or, if it is oversized, a name such as `ov_p2`.
std::string census_code(const Orbit& orbit, const LocalLaw& law);

} // namespace damier::life
