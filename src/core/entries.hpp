#pragma once

#include "core/source_text.hpp"

#include <cstdint>

// Our own text files are a versioned heading, and then an entry a line. Each of these removes what
// it reads from the front of `text`.
namespace damier {

/// Takes the line `name version`. Throws a located Error for another file or a later version.
void take_heading(const SourceText& source, std::string_view& text, std::string_view name,
                  std::int64_t version);

/// Skips blank lines and `#` comments, and gives an empty view at the end. Throws Error, located,
/// for a line far longer than any entry.
std::string_view take_entry(const SourceText& source, std::string_view& text);

/// Takes the pair `key value`, and returns the value. Its Error has no location.
std::string_view take_value(std::string_view& text, std::string_view key);

} // namespace damier
