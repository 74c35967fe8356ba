#pragma once

#include "life/objects/catalogue.hpp"

// Objects that are each known to repeat alone still do so together, as long as no cell sees two of
// them. Those with different velocities are judged by their courses, once and for all. Those with
// the same velocity keep their distance, so if they are close, one common period shows it all.

namespace damier::life {

/// The orbits in groups that have one velocity, and whose courses link up.
std::vector<Orbits> close_groups(const Orbits& orbits, std::int64_t time, const LocalLaw& law);

/// The next time from `time` on that two orbits with different velocities come close.
std::optional<Meeting> first_meeting(const Orbits& orbits, std::int64_t time, const LocalLaw& law);

/// How many generations from that time, up to `generations`, the orbits go on together as they do
/// alone.
std::int64_t undisturbed_for(const Orbits& orbits, std::int64_t time, std::int64_t generations,
                             const Catalogue& catalogue);

/// Whether the orbits that share a velocity are shown never to disturb each other.
bool keep_company(const Orbits& orbits, std::int64_t time, const Catalogue& catalogue);

} // namespace damier::life
