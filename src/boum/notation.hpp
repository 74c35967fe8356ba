#pragma once

#include <damier/boum_game.hpp>

#include <string>
#include <string_view>

// The words that the protocol, records and scores share. Each parser throws Error with the cause.

namespace damier::boum {

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures `.`, a number, or a bomb's sign without its fuse.
std::string symbol(const Tile& tile);

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The board that to_text() writes so. Throws for a bad cell, unequal rows or a side above
/// max_side.
Board parse_board(std::string_view text);

/// @requires Nothing.
/// @assigns `text`, which loses the action's words.
/// @ensures The action at its front, or it throws. A bomb's square may be off the board.
Action take_action(std::string_view& text);

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures Such as `spawn 0 1 +`.
std::string to_text(const Spawn& spawn);
/// @requires Nothing.
/// @assigns Nothing.
/// @ensures A spawn of `1`, `2`, `+` or `X`, or it throws. Its square may be off the board.
Spawn parse_spawn(std::string_view text);

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The enumerator's name, in every language.
std::string_view to_text(Status status);
/// @requires Nothing.
/// @assigns Nothing.
/// @ensures `once` or `cascade`, in every language.
std::string_view to_text(Merge merge);
/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The way of merging that to_text() writes so, or it throws.
Merge parse_merge(std::string_view text);

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures A number from 1 to max_target, or it throws. `2^11` and `1e3` are numbers too.
std::uint64_t parse_target(std::string_view text);

} // namespace damier::boum
