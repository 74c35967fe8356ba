#pragma once

#include "core/storage.hpp"
#include "life/formats/reading.hpp"

namespace damier::life {

/// Opens what a user names: a file, a built-in pattern or an apgcode.
Pattern open_stored(const Storage& storage, const std::string& source, const ReadOptions& options,
                    const Placement& placement = {});

/// Like open_stored() on the disk, but `-` is standard input. If the placement wants only a part,
/// the file is mapped rather than read.
Pattern open_source(const std::string& source, const ReadOptions& options,
                    const Placement& placement = {});

/// parse_pattern(), with a placement. Rule files are looked for in `storage`.
Pattern parse_bytes(const Storage& storage, std::string_view bytes, std::string_view name,
                    const ReadOptions& options, const Placement& placement = {});

} // namespace damier::life
