#pragma once

#include "life/objects/catalogue.hpp"

#include <damier/objects.hpp>

namespace damier::life {

/// The proof of what some cells do: they are these objects, which go on as they do alone until the
/// meeting, or for ever if there is none.
struct Separation {
    std::int64_t time = 0; ///< When they were separated.
    Orbits objects;
    /// The first time after that at which two objects with different velocities come close.
    std::optional<Meeting> meeting;
};

/// Returns nothing if an object has no apgcode. Bare non-viable cells are no object, and left out.
std::optional<ObjectCounts> counts_of(const Orbits& objects);

/// What to make of objects that are about to meet.
enum class Meetings {
    ignored, ///< They are separate until then, like the gliders of a synthesis.
    followed ///< They may be one object, like the parts of a glider loop.
};

/// Returns nothing unless each of the `cells` of that time belongs to something that repeats. The
/// pieces of an object are put together if they meet within `horizon` generations.
std::optional<Separation> separate_cells(const CellList& cells, std::int64_t time,
                                         std::int64_t horizon, Meetings meetings,
                                         Catalogue& catalogue);

/// What a cluster that has been watched for that long is made of, if it is all objects that will
/// not meet again.
std::optional<Orbits> objects_of_cluster(const CellList& cluster, std::int64_t time,
                                         std::int64_t watched, Catalogue& catalogue);

/// How long to wait for a cluster to come back, after watching it for that many generations.
inline std::int64_t longest_period_after(std::int64_t watched) {
    return std::max<std::int64_t>(32, 2 * watched);
}

} // namespace damier::life
