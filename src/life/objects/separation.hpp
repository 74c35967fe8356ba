#pragma once

#include "life/objects/catalogue.hpp"

#include <damier/objects.hpp>

namespace damier::life {

/// Cells as a set of objects. Generations count from the cells' own.
struct Separation {
    std::vector<PlacedOrbit> objects;
    /// The first time that two objects come close. Without one, they are final.
    std::optional<Meeting> meeting;

    [[nodiscard]] CellList cells_at(std::int64_t time) const;
    [[nodiscard]] ObjectCounts counts() const;
};

/// What to make of objects that are about to meet.
enum class Meetings {
    ignored, ///< They are separate until then, like the gliders of a synthesis.
    followed ///< They may be one object, like the parts of a glider loop.
};

/// Nothing unless every cell belongs to something that repeats. The pieces of an object are put
/// together if they meet within `horizon` generations.
std::optional<Separation> separate_cells(const CellList& cells, std::int64_t horizon,
                                         Meetings meetings, Catalogue& catalogue);

/// How long to wait for a cluster to come back, after watching it for that many generations.
inline std::int64_t longest_period_after(std::int64_t watched) {
    return std::max<std::int64_t>(32, 2 * watched);
}

} // namespace damier::life
