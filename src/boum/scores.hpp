#pragma once

#include "boum/game.hpp"
#include "core/storage.hpp"

#include <string>

// The best results, and their file; docs/boum.md describes it.

namespace damier::boum {

/// The best results with one combination of settings. Games with undo or hints have their own.
struct Score {
    Settings settings;
    bool assisted = false;
    std::uint64_t largest = 0;
    std::optional<std::size_t> fewest_rounds{}; ///< To win.
    std::uint64_t points = 0;
    std::uint64_t played = 0;
    std::uint64_t won = 0;
    /// When one of the three bests was last beaten, as `2026-12-31`. Empty if that is not known.
    std::string date{};
    friend bool operator==(const Score&, const Score&) = default;
};

/// What a count of a game adds. A game is counted whenever it ends or is left, so perhaps often.
struct Counting {
    std::string date{};
    bool is_new_game = true; ///< Whether its category has yet to count it as played.
    bool is_new_win = true;  ///< Whether a win, if it has one, has yet to be counted.
    bool is_own_win = true;  ///< False if the game had been won already when it was loaded.
    /// Set if the game was last counted unfinished and unassisted, with these points, and has had
    /// help since. It then stops counting as an unassisted game.
    std::optional<std::uint64_t> points_before_help{};
};

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The file in the user's data folder, which need not exist.
std::string default_scores_path(const Storage& storage);

/// @requires Nothing: `bytes` may be anything. `name` is for messages.
/// @assigns Nothing.
/// @ensures The results in the file's order. One of version 1 counts as one game. Throws Error,
/// with the line, if the file is damaged.
std::vector<Score> parse_scores(std::string bytes, std::string_view name);
/// @requires Nothing.
/// @assigns Nothing.
/// @ensures What parse_scores() gives for the file; no results if there is no file.
std::vector<Score> load_scores(const Storage& storage, const std::string& path);

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The one with the game's settings that is assisted if the game is; nothing if there is
/// none.
std::optional<Score> score_for(const std::vector<Score>& scores, const Game& game);

/// @requires Nothing: several programs may call it at once.
/// @assigns The file.
/// @ensures The best for the game's category, which now includes the game, and never has more wins
/// than games. A damaged file throws Error and is left as it is.
Score add_score(Storage& storage, const std::string& path, const Game& game,
                const Counting& counting = {});

} // namespace damier::boum
