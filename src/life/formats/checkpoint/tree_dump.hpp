#pragma once

#include "core/gzip.hpp"
#include "life/model/cell_tree.hpp"

#include <optional>

// A tree as it is in memory, which is how a checkpoint holds an infinite world.

namespace damier::life {

/// Stores `key` with the tree, for restore_tree() to check.
void dump_tree(const CellTree& tree, std::uint64_t key, const ByteSink& sink);

/// Nothing unless `source` holds such a dump, with that key and depth.
std::optional<CellTree> restore_tree(GzipReader& source, std::uint64_t key, int depth,
                                     std::uint64_t memory);

} // namespace damier::life
