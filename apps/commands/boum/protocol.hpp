#pragma once

#include <iosfwd>

namespace damier::cli {

/// Speaks the JSON Lines protocol of docs/boum.md, until the input ends or the output fails.
void answer_requests(std::istream& in, std::ostream& out);

} // namespace damier::cli
