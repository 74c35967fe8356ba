#include "play/boum/session.hpp"

#include "boum/notation.hpp"
#include "core/platform/user_folders.hpp"
#include "core/source_text.hpp"
#include "core/unicode.hpp"

#include <damier/error.hpp>

#include <fmt/chrono.h>
#include <unistd.h>

#include <utility>

namespace damier::play {
namespace {

namespace fs = std::filesystem;

fs::path fresh_record_path() {
    const fs::path folder = state_folder() / "boum";
    make_folder(folder);
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    ::localtime_r(&now, &local);
    return folder / fmt::format("{:%Y%m%d-%H%M%S}-{}.boum", local, ::getpid());
}

fs::path last_game_link() { return state_folder() / "last-game"; }

/// Without the link, the game can still be loaded by its name.
void link_as_last_game(const fs::path& record) {
    try {
        make_folder(state_folder());
        fs::remove(last_game_link());
        fs::create_symlink(fs::absolute(record), last_game_link());
    } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch)
    }
}

} // namespace

BoumSession::Path BoumSession::last_game() {
    std::error_code error;
    Path path = fs::canonical(last_game_link(), error);
    if (error) throw Error("there is no earlier game to resume");
    return path;
}

BoumSession::BoumSession(const boum::Settings& settings, std::uint64_t seed,
                         const std::optional<Path>& save, Warn warn)
    : warn_(std::move(warn)), record_{boum::Game(settings, seed), {}, {}} {
    record_.text = boum::opening_lines(record_.game);
    if (save) start_file(*save);
}

BoumSession::BoumSession(const Path& load, const std::optional<Path>& save, Warn warn)
    : warn_(std::move(warn)), record_(boum::load_record(load)) {
    if (!record_.warning.empty()) warn_(record_.warning);
    if (std::error_code error; save && !fs::equivalent(load, *save, error)) {
        start_file(*save);
    } else {
        file_.emplace(load);
    }
}

void BoumSession::start_file(const Path& path) {
    if (std::error_code error; fs::is_regular_file(path, error) && fs::file_size(path, error) > 0) {
        throw Error(Error::Kind::already_exists, in_file(path.native()), "the file exists");
    }
    file_.emplace(path).update(record_.text);
}

void BoumSession::append(std::string_view line) {
    record_.text += line;
    try {
        if (!file_) file_.emplace(fresh_record_path());
        file_->update(record_.text);
        unsaved_ = false;
        if (!std::exchange(is_last_game_, true)) link_as_last_game(file_->path());
    } catch (const Error& error) {
        if (!std::exchange(unsaved_, true))
            warn_(fmt::format("the game is not being saved: {}", error.what()));
    }
}

std::optional<BoumSession::Path> BoumSession::saved_at() const {
    return file_ && !unsaved_ ? std::optional(file_->path()) : std::nullopt;
}

std::optional<std::string> BoumSession::select(boum::Action action) {
    selection_.reset();
    if (game().status() != boum::Status::playing) return "The game is over.";
    if (boum::play(game().settings().rules, game().position(), action)) {
        selection_ = action;
        return std::nullopt;
    }
    const auto* square = std::get_if<boum::Square>(&action);
    if (square == nullptr)
        return fmt::format("Sliding {} would change nothing.", boum::to_text(action));
    const boum::Board& board = game().position().board;
    if (board.contains(*square))
        return fmt::format("There is no bomb at {} {}.", square->x, square->y);
    return fmt::format("That is off the board: x is from 0 to {}, and y from 0 to {}.",
                       board.width() - 1, board.height() - 1);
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
        return boum::add_score(boum::default_scores_path(), game());
    } catch (const Error& error) {
        warn_(fmt::format("the result was not recorded: {}", error.what()));
        return std::nullopt;
    }
}

} // namespace damier::play
