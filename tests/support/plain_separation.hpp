#pragma once

#include <damier/damier.hpp>

namespace damier::test {

/// The objects of a pattern that has long been settled, whose periods divide `period`. It runs
/// every division that it tries, one cell at a time, and shares no code with the product's
/// separation.
ObjectCounts separate_plainly(const Pattern& settled, int period);

} // namespace damier::test
