#pragma once

#include <stdexcept>

namespace damier::boum {

/// The solver lacks weights, which the page has begun to fetch. The game goes on meanwhile.
struct WeightsAwaited : std::runtime_error {
    using runtime_error::runtime_error;
};

} // namespace damier::boum
