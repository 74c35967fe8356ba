#pragma once

#include "life/objects/catalogue.hpp"

namespace damier::life {

/// What the `cells` of that time become after that many generations, in groups that no cell saw
/// together at any time on the way. Returns nothing if that takes more than the catalogue allows.
std::optional<std::vector<CellList>> clusters_after(CellList cells, std::int64_t time,
                                                    std::int64_t generations,
                                                    const Catalogue& catalogue);

} // namespace damier::life
