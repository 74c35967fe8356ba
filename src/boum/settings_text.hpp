#pragma once

#include "boum/game.hpp"
#include "core/source_text.hpp"

#include <string>

// What records and scores have in common: a versioned first line, and `key value` pairs.

namespace damier::boum {

/// `target 2048 size 4x4 bombs on merge once`.
std::string to_text(const Settings& settings);

/// Each of these removes what it reads from the front of `text`, and throws Error with the cause.
Settings take_settings(std::string_view& text);
std::string_view take_value(std::string_view& text, std::string_view key);

/// Removes the line `name version`. Throws Error, located, for another file or a later version.
void take_heading(const SourceText& source, std::string_view& text, std::string_view name,
                  std::int64_t version);

/// Skips blank lines and `#` comments. Gives an empty view at the end.
std::string_view take_entry(std::string_view& text);

} // namespace damier::boum
