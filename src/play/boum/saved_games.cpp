#include "play/boum/saved_games.hpp"

#include "boum/record.hpp"
#include "core/translate.hpp"
#include "play/boum/results.hpp"

#include <damier/error.hpp>

namespace damier::play {
namespace {

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The name that resolves to the last game played, if there is one.
std::string last_game_link(const Storage& storage) {
    return storage.own_path(Storage::Folder::state, "last-game");
}

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The folder of the games that were not given a file, which need not exist.
std::string games_folder(const Storage& storage) {
    return storage.own_path(Storage::Folder::state, "boum");
}

} // namespace

std::string fresh_game_path(Storage& storage) {
    return storage.fresh_path(games_folder(storage), "boum");
}

void remember_last_game(Storage& storage, const std::string& path) {
    try {
        storage.link(last_game_link(storage), path);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): it can still be loaded by its name
    }
}

std::string last_game(const Storage& storage) {
    if (auto path = storage.resolve(last_game_link(storage))) return std::move(*path);
    throw Error(tr("there is no earlier game to resume"));
}

std::vector<SavedGame> unfinished_games(const Storage& storage,
                                        const std::function<bool(std::size_t)>& wants_more) {
    std::vector<std::string> paths = storage.list(games_folder(storage));
    if (const auto last = storage.resolve(last_game_link(storage))) {
        std::erase_if(paths,
                      [&](const std::string& path) { return storage.resolve(path) == last; });
        paths.insert(paths.begin(), *last);
    }
    std::vector<SavedGame> games;
    for (const std::string& path : paths) {
        if (!wants_more(games.size())) break;
        try {
            boum::Game game = boum::load_record(storage, path).game;
            if (game.status() == boum::Status::playing) games.push_back({path, std::move(game)});
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): loading it by name says why
        }
    }
    return games;
}

std::string describe(const SavedGame& saved) {
    return tr("{}, round {}, score {}", describe(saved.game.settings()),
              with_commas(saved.game.rounds()), with_commas(saved.game.points()));
}

} // namespace damier::play
