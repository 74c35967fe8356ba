#pragma once

#include "boum/game.hpp"
#include "core/storage.hpp"

// Where games are kept when the player names no file, and which of them can be resumed.

namespace damier::play {

struct SavedGame {
    std::string path;
    boum::Game game;
};

/// @requires Nothing.
/// @assigns The folder of saved games, which is made if need be.
/// @ensures The name of a file in it that does not exist. Throws Error if there can be none.
std::string fresh_game_path(Storage& storage);
/// @requires Nothing.
/// @assigns The link to the last game.
/// @ensures last_game() is `path`, unless the link cannot be written, which is no error.
void remember_last_game(Storage& storage, const std::string& path);
/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The record that was written to last, wherever it is. Throws Error if there is none.
std::string last_game(const Storage& storage);

/// Only playing a record through tells whether it is finished, which takes time.
/// @requires Nothing.
/// @assigns Whatever `wants_more` does. It is asked before each record is read, with the games so
/// far.
/// @ensures The unfinished games among the last one and those in the folder, the latest first, each
/// once. Damaged records are passed over.
std::vector<SavedGame> unfinished_games(const Storage& storage,
                                        const std::function<bool(std::size_t)>& wants_more);

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures Such as `2048 on 4x4, round 120, score 1,060`.
std::string describe(const SavedGame& saved);

} // namespace damier::play
