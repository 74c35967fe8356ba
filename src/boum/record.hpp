#pragma once

#include "boum/game.hpp"
#include "core/storage.hpp"

#include <functional>
#include <string>

// A saved game is text that grows by a line a round; docs/boum.md describes it.

namespace damier::boum {

/// Each ends in a newline.
std::string opening_lines(const Game& game);
std::string round_line(Action action, const Round& round);
inline constexpr std::string_view undo_line = "undo\n";
inline constexpr std::string_view hint_line = "hint\n";

struct Record {
    Game game;
    std::string text;    ///< Up to its last whole line.
    std::string warning; ///< Empty unless an unfinished line was dropped.
};

/// Told of the start, with no line, and then of each line.
using ReplayObserver = std::function<void(const Game& game, std::string_view line)>;

/// Plays the record through. Throws Error, with the line, where it breaks the rules or its seed.
Record parse_record(std::string bytes, std::string_view name, const ReplayObserver& observer = {});
Record load_record(const Storage& storage, const std::string& path,
                   const ReplayObserver& observer = {});

} // namespace damier::boum
