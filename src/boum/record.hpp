#pragma once

#include "boum/game.hpp"
#include "core/storage.hpp"

#include <functional>
#include <string>

// A saved game is text that grows by a line a round; docs/boum.md describes it.

namespace damier::boum {

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The heading, the settings with the seed, and the first spawn, each with its newline.
std::string opening_lines(const Game& game);
/// @requires `round` is what playing `action` gave.
/// @assigns Nothing.
/// @ensures The action and its spawns, and a newline.
std::string round_line(Action action, const Round& round);
/// @requires `round` is what Game::go_on() gave.
/// @assigns Nothing.
/// @ensures `continue` and the spawns, and a newline.
std::string go_on_line(const Round& round);
inline constexpr std::string_view undo_line = "undo\n";
inline constexpr std::string_view hint_line = "hint\n";

struct Record {
    Game game;
    std::string text;    ///< The record up to its last whole line.
    std::string warning; ///< Empty unless an unfinished line was dropped.
};

/// Is called at the start, with no line, and then after each line.
using ReplayObserver = std::function<void(const Game& game, std::string_view line)>;

/// @requires Nothing: `bytes` may be anything. `name` is for messages.
/// @assigns Whatever `observer` does.
/// @ensures The game after the last whole line. Throws Error, with the line, where the record
/// breaks the rules or its seed.
Record parse_record(std::string bytes, std::string_view name, const ReplayObserver& observer = {});
/// @requires The file can be read and is at most 256 MB, or it throws.
/// @assigns Whatever `observer` does. The file is left as it is.
/// @ensures What parse_record() gives for its contents.
Record load_record(const Storage& storage, const std::string& path,
                   const ReplayObserver& observer = {});

} // namespace damier::boum
