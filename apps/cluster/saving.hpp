#pragma once

#include "cluster/strip.hpp"

#include <damier/pattern_files.hpp>

// All ranks call these together. `heading` is the pattern without its cells.

namespace damier::cluster {

/// Each rank writes its own rows. The file is replaced only once all ranks have written.
void save_checkpoint(Strip& strip, const Pattern& heading, const std::string& path);

/// The first rank writes, asking the others for a few rows at a time. `-` is standard output.
void save_pattern(Strip& strip, const Pattern& heading, const std::string& path,
                  const SaveOptions& options);

} // namespace damier::cluster
