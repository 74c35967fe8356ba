#pragma once

#include "life/formats/reading.hpp"

namespace damier::life {

/// Opens what a user names: `-` for standard input, a file, a built-in pattern or an apgcode.
/// With a `share`, the pattern has only those rows, and a file is mapped rather than read.
Pattern open_source(const std::string& source, const ReadOptions& options, const Share& share = {});

} // namespace damier::life
