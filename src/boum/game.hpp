#pragma once

#include <damier/boum_game.hpp>

namespace damier::boum {

/// What appears at the given turn of a round. Records rely on these values never changing.
/// @requires The board has an empty square, and `turn` is 0 or 1.
/// @assigns Nothing.
/// @ensures An empty square and one of the odds(), chosen by the arguments alone, so that neither
/// undoing nor reloading can change them.
Spawn draw_spawn(const Rules& rules, const Position& position, std::uint64_t seed,
                 std::size_t round, std::size_t turn);

} // namespace damier::boum
