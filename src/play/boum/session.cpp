#include "play/boum/session.hpp"

#include "boum/notation.hpp"
#include "core/source_text.hpp"
#include "core/translate.hpp"

#include <damier/error.hpp>

#include <utility>

namespace damier::play {
namespace {

std::string last_game_link(const Storage& storage) {
    return storage.own_path(Storage::Folder::state, "last-game");
}

void link_as_last_game(Storage& storage, const std::string& record) {
    try {
        storage.link(last_game_link(storage), record);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): it can still be loaded by its name
    }
}

} // namespace

BoumSession::Path BoumSession::last_game(const Storage& storage) {
    if (auto path = storage.resolve(last_game_link(storage))) return std::move(*path);
    throw Error(tr("there is no earlier game to resume"));
}

BoumSession::BoumSession(Storage& storage, const boum::Settings& settings, std::uint64_t seed,
                         const std::optional<Path>& save, Warn warn)
    : storage_(storage), warn_(std::move(warn)), record_{boum::Game(settings, seed), {}, {}} {
    record_.text = boum::opening_lines(record_.game);
    if (save) start_file(*save);
}

BoumSession::BoumSession(Storage& storage, const Path& load, const std::optional<Path>& save,
                         Warn warn)
    : storage_(storage), warn_(std::move(warn)), record_(boum::load_record(storage, load)) {
    if (!record_.warning.empty()) warn_(record_.warning);
    if (save && storage.resolve(load) != storage.resolve(*save)) {
        start_file(*save);
    } else {
        claim(load);
    }
}

void BoumSession::claim(const Path& path) {
    file_ = storage_.claim(path);
    path_ = path;
}

void BoumSession::start_file(const Path& path) {
    if (storage_.status(path).size > 0)
        throw Error(Error::Kind::already_exists, in_file(path), tr("the file exists"));
    claim(path);
    file_->update(record_.text);
}

void BoumSession::append(std::string_view line) {
    record_.text += line;
    try {
        if (!file_)
            claim(storage_.fresh_path(storage_.own_path(Storage::Folder::state, "boum"), "boum"));
        file_->update(record_.text);
        unsaved_ = false;
        if (!std::exchange(is_last_game_, true)) link_as_last_game(storage_, path_);
    } catch (const Error& error) {
        if (!std::exchange(unsaved_, true))
            warn_(tr("the game is not being saved: {}", error.what()));
    }
}

std::optional<BoumSession::Path> BoumSession::saved_at() const {
    return file_ && !unsaved_ ? std::optional(path_) : std::nullopt;
}

std::optional<std::string> BoumSession::select(boum::Action action) {
    selection_.reset();
    if (game().status() != boum::Status::playing) return tr("The game is over.");
    if (boum::play(game().settings().rules, game().position(), action)) {
        selection_ = action;
        return std::nullopt;
    }
    const auto* square = std::get_if<boum::Square>(&action);
    if (square == nullptr) return tr("Sliding {} would change nothing.", boum::to_text(action));
    const boum::Board& board = game().position().board;
    if (board.contains(*square)) return tr("There is no bomb at {} {}.", square->x, square->y);
    return tr("That is off the board: x is from 0 to {}, and y from 0 to {}.", board.width() - 1,
              board.height() - 1);
}

boum::Action BoumSession::hint(const boum::Effort& effort) {
    if (!solver_) solver_.emplace(game().settings(), weights_.get());
    if (!game().assisted()) append(boum::hint_line);
    record_.game.note_hint();
    return selection_.emplace(solver_->choose(game().position(), effort).value());
}

boum::Round BoumSession::confirm() {
    const boum::Action action = std::exchange(selection_, std::nullopt).value();
    boum::Round round = record_.game.play(action).value();
    append(boum::round_line(action, round));
    return round;
}

bool BoumSession::undo() {
    selection_.reset();
    if (!record_.game.undo()) return false;
    append(boum::undo_line);
    return true;
}

std::optional<boum::Score> BoumSession::score() {
    try {
        return boum::add_score(storage_, boum::default_scores_path(storage_), game());
    } catch (const Error& error) {
        warn_(tr("the result was not recorded: {}", error.what()));
        return std::nullopt;
    }
}

} // namespace damier::play
