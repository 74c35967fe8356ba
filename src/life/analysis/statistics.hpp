#pragma once

#include "life/analysis/runner.hpp"

namespace damier::life {

/// Of the `cycle` that `game` is on, which it advances by a period. Nothing if its phases have
/// millions of cells in all.
std::optional<CycleStatistics> statistics_of(const Runner& runner, Game& game,
                                             const Analysis& cycle);

} // namespace damier::life
