#pragma once

#include <string_view>

namespace damier::life {

/// A Grid prints this line last if it has `X` or `+` but no live cell. In anyone else's picture,
/// those would be the live cells.
inline constexpr std::string_view no_live_cells_note = "!no live cells";

} // namespace damier::life
