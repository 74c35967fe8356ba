#pragma once

#include <string>

namespace damier {

/// The date in the local time zone, as `2026-12-31`.
std::string today();

} // namespace damier
