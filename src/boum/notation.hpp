#pragma once

#include <damier/boum.hpp>

#include <string>
#include <string_view>

// The words that the protocol, records and scores share. Each parser throws Error with the cause.

namespace damier::boum {

/// `.`, a number, or a bomb's sign without its fuse.
std::string symbol(const Tile& tile);

/// Rows from the top, such as `1 1 ./. +3 .`.
std::string to_text(const Board& board);
Board parse_board(std::string_view text);

/// `left`, or `bomb 1 2`.
std::string to_text(Action action);
/// Removes an action from the front of `text`.
Action take_action(std::string_view& text);

/// `spawn 0 1 +`.
std::string to_text(const Spawn& spawn);
Spawn parse_spawn(std::string_view text);

std::string_view to_text(Status status);
std::string_view to_text(Merge merge);
Merge parse_merge(std::string_view text);

/// From 1 to max_target.
std::uint64_t parse_target(std::string_view text);

} // namespace damier::boum
