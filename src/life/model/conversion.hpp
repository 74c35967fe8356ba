#pragma once

#include "life/model/cell_tree.hpp"

#include <damier/world.hpp>

namespace damier::life {

struct Conversion {
    CellTree cells;
    std::string losses; ///< What was lost, in the words of a warning.
};

/// The cells of a pattern under `from`, as `to` can hold them. A state that `to` lacks, or that
/// means something else there, becomes 1 if it is alive and otherwise 0. Nothing if no state
/// changes.
std::optional<Conversion> converted(const CellTree& cells, const Rule& from, const Rule& to);

} // namespace damier::life
