#pragma once

#include "life/model/cell_tree.hpp"

#include <bitset>

namespace damier::life {

/// Which states beyond 0 occur.
std::bitset<256> states_in(const CellTree& tree);

/// The tree with each state beyond 0 replaced by `new_state`. Non-viable cells stay, and so do the
/// ages of cells that stay in state 1.
CellTree with_states(const CellTree& tree, const std::function<int(int)>& new_state);

} // namespace damier::life
