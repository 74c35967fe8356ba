#pragma once

#include <string_view>

namespace damier::life {

/// The first command of a LifeViewer script in `text` that makes cells, or nothing. Most
/// scripts only move the camera or add labels, and a pattern does not rely on those.
std::string_view cell_changing_command(std::string_view text);

} // namespace damier::life
