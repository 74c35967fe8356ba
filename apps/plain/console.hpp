#pragma once

#include "play/notice.hpp"

namespace damier::plain {

/// Writes a warning to standard error.
void warn(const std::string& message);

/// Warnings go to standard error, and news and refusals to standard output, a line each. The rest
/// are for a full screen.
void show(const play::Notice& notice);

} // namespace damier::plain
