#pragma once

#include "life/objects/orbit.hpp"

namespace damier::life {

/// The first phase in groups that each evolve alone as they do together, or whole if there are
/// none. A group may be divisible in its turn. As in apgsearch, oscillators whose cells ever lie
/// side by side stay together, even if that is at different times.
std::vector<CellList> independent_groups(const Orbit& orbit, const RuleTable& table);

/// Whether two cells that are only opposite corners of a third can affect it together.
bool corners_interact(const RuleTable& table);

inline bool is_opposite_corners(unsigned cells) {
    return cells == 0b100'000'001U || cells == 0b001'000'100U;
}

} // namespace damier::life
