#pragma once

#include "life/model/shared_tree.hpp"

#include <damier/matching.hpp>

namespace damier::life {

/// One way for a part to appear, and where it does.
struct Sighting {
    Match steps;       ///< These put the part on `wanted`.
    SharedTree wanted; ///< The corner of these cells is at the origin.
    SharedTree places; ///< That corner lies on each of these live cells.
};

/// Every match of `part` in `pattern`, each in just one sighting.
std::vector<Sighting> sightings_of(const Pattern& part, const Pattern& pattern,
                                   const FindOptions& options);

} // namespace damier::life
