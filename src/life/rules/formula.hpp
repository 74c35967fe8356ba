#pragma once

#include "life/rules/body.hpp"

namespace damier::life {

/// A rule that its spelling defines, with no file. Null if the text does not look like one. Throws
/// Error if it does, and is faulty.
SharedBody read_formula(std::string_view text);

/// B3/S23. Most files name it, and they then share its compiled form.
const SharedBody& conway_body();

} // namespace damier::life
