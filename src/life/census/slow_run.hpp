#pragma once

#include "life/objects/separation.hpp"

#include <damier/game_options.hpp>

namespace damier::life::census {

/// What any soup leaves, found with a Game. Its limits are counted in cells and generations, never
/// in seconds, so that the result is the same everywhere. Throws SearchStopped if `monitor` says
/// to.
ObjectCounts run_slowly(const Pattern& soup, Catalogue& catalogue, const GameOptions& options,
                        const Monitor& monitor);

/// Under Conway's rule, apgsearch also notes a soup that dies late, lasts long or ends large.
inline constexpr std::int64_t earliest_notable_death = 500;
inline constexpr std::int64_t shortest_notable_life = 25'000;
inline constexpr std::int64_t smallest_notable_ash = 3000;

} // namespace damier::life::census
