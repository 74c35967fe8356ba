#pragma once

#include "life/engines/hash/universe.hpp"
#include "life/model/cell_tree.hpp"

// Conversions between HashLife's squares and the forms that the rest of the program knows. None of
// them visits a shared square twice.

namespace damier::life::hash {

/// Makes `tree` the universe's root.
void import_tree(Universe& universe, const CellTree& tree);
/// The tree has the first `depth` planes of the leaves.
CellTree export_tree(const Universe& universe, int depth, std::uint64_t memory);

/// Overwrites some of the universe's cells.
void paste(Universe& universe, PlanesView cells);

} // namespace damier::life::hash
