#pragma once

#include "life/analysis/populations.hpp"
#include "life/analysis/runner.hpp"
#include "life/objects/separation.hpp"

// Ash is what a pattern has become once it is all objects, and none of them will ever meet.

namespace damier::life {

/// Meetings are waited for up to this time, at which a double still places a ship to well within a
/// cell.
inline constexpr std::int64_t latest_meeting = std::int64_t{1} << 40;

/// The objects that `game` is made of now. Returns nothing if it is not all objects, as far as
/// watching it for `horizon` generations can tell.
std::optional<Separation> objects_in(const Runner& runner, const Game& game, std::int64_t horizon,
                                     Catalogue& catalogue);

/// The last time up to which objects that have a meeting are sure to be apart.
std::int64_t apart_until(const Separation& objects);

/// The time from which the origin is always that ash, which is known to be `earliest` or later.
std::int64_t lifespan_of(const Runner& runner, const Separation& ash, std::int64_t earliest,
                         const Catalogue& catalogue);

/// The whole finding for an origin that has had those populations, and ends as that ash.
Analysis finding_of_ash(const Runner& runner, const Separation& ash,
                        const PopulationRecord& populations, const Catalogue& catalogue);

} // namespace damier::life
