#pragma once

#include "life/engines/hash/universe.hpp"
#include "life/model/cell_tree.hpp"

// Between HashLife's squares and the forms that the rest of the program knows.
// None of these visits a shared square twice.

namespace damier::life::hash {

/// Makes it the universe's root.
void import_tree(Universe& universe, const CellTree& tree);
CellTree export_tree(const Universe& universe, std::uint64_t memory);

/// Overwrites some of the universe's cells.
void paste(Universe& universe, PlanesView cells);

} // namespace damier::life::hash
