#pragma once

#include <string>

namespace damier::plain {

/// On standard error.
void warn(const std::string& message);

} // namespace damier::plain
