#pragma once

#include "life/formats/reading.hpp"

namespace damier::life {

using Reader = Pattern (*)(Reading&);

/// The reader for the text's format. A title or a forum post's words above the pattern are passed
/// over, with a warning, and kept as comments. Fails if there is no pattern.
Reader detect(Reading& reading);

} // namespace damier::life
