#pragma once

#include "life/formats/formats.hpp"

// A text with a signature is read by that format's reader alone. Any other is given to every reader
// of a format that has none. Each of those is strict, so that a slip in one format is no file of
// another, and the text is taken only if those that accept it agree.

namespace damier::life {

/// Null if no format has that signature.
const FileFormat* binary_format_of(std::string_view bytes);

/// The formats that `life info` calls by that name. Throws Error, listing the names, if none is.
std::vector<const FileFormat*> formats_named(std::string_view key);

/// Reads decoded text in the format that the options name, or else in the one that it is in.
Pattern read_text(const SourceText& source, const ReadOptions& options, const Placement& placement,
                  const RuleSearch& rules);

} // namespace damier::life
