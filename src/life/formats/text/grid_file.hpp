#pragma once

#include <string_view>

namespace damier::life {

/// Whether the text is a grid file with no fault and nothing left over.
bool is_whole_grid_file(std::string_view text);

} // namespace damier::life
