#pragma once

#include "life/formats/writing.hpp"

namespace damier::life {

/// Writes the lines of a macrocell file that follow its heading, without a copy of the cells.
void write_macrocell_nodes(const Writing& writing);

} // namespace damier::life
