#pragma once

#include "life/formats/formats.hpp"

// Each gives null if no format matches.

namespace damier::life {

const FileFormat* binary_format_of(std::string_view bytes);
const FileFormat* format_by_signature(std::string_view text);
const FileFormat* format_by_look(std::string_view text);

/// The format of the reading's text. Fails if it has none.
const FileFormat& detect(const Reading& reading);

} // namespace damier::life
