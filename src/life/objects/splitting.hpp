#pragma once

#include "life/objects/catalogue.hpp"

namespace damier::life {

/// Splits the first phase into groups that each evolve alone as they do together, or returns it
/// whole. A group may be divisible in its turn. As in apgsearch, oscillators whose cells ever lie
/// side by side stay together, even if that is at different times.
std::vector<CellList> independent_groups(const Orbit& orbit, const Catalogue& catalogue);

} // namespace damier::life
