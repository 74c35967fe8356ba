#pragma once

#include "life/objects/catalogue.hpp"

namespace damier::life {

/// What `cells` become after that many generations, in groups that had no neighbour in common at
/// any time on the way. Nothing if that takes more than `most_cell_steps`.
std::optional<std::vector<CellList>> clusters_after(CellList cells, std::int64_t generations,
                                                    const Catalogue& catalogue);

} // namespace damier::life
