#pragma once

#include "life/objects/separation.hpp"

#include <damier/game_options.hpp>

namespace damier::life::census {

/// Runs any soup with a Game and counts what it leaves. The limits are in cells and generations,
/// never seconds, so the result is the same everywhere. Throws SearchStopped if `monitor` says to.
ObjectCounts run_slowly(const Pattern& soup, Catalogue& catalogue, const GameOptions& options,
                        const Monitor& monitor);

/// Under Conway's rule, apgsearch also notes a soup that dies late, lasts long or ends large.
inline constexpr std::int64_t earliest_notable_death = 500;
inline constexpr std::int64_t shortest_notable_life = 25'000;
inline constexpr std::int64_t smallest_notable_ash = 3000;

} // namespace damier::life::census
