#pragma once

#include "life/analysis/runner.hpp"

namespace damier::life {

/// The canonical name of the `cycle` that `game` is on, which it advances by a period. Empty where
/// an apgcode could not describe it, or would run to many thousands of characters.
std::string apgcode_of(const Runner& runner, Game& game, const Analysis& cycle);

} // namespace damier::life
