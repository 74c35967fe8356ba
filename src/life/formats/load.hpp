#pragma once

#include "life/formats/reading.hpp"

namespace damier::life {

/// Opens what a user names: `-` for standard input, a file, a built-in pattern or an apgcode.
/// For a share of the rows, a file is mapped rather than read.
Pattern open_source(const std::string& source, const ReadOptions& options,
                    const Placement& placement = {});

/// parse_pattern(), with a placement.
Pattern parse_bytes(std::string_view bytes, std::string_view name, const ReadOptions& options,
                    const Placement& placement);

} // namespace damier::life
