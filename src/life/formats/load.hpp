#pragma once

#include <damier/pattern_files.hpp>

namespace damier::life {

/// Opens what a user names: `-` for standard input, a file, a built-in pattern or an apgcode.
Pattern open_source(const std::string& source, const ReadOptions& options);

} // namespace damier::life
