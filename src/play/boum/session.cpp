#include "play/boum/session.hpp"

#include "core/source_text.hpp"
#include "core/translate.hpp"
#include "play/boum/move_wording.hpp"
#include "play/boum/saved_games.hpp"

#include <damier/error.hpp>

#include <utility>

namespace damier::play {

BoumSession::BoumSession(Storage& storage, const boum::Settings& settings, std::uint64_t seed,
                         const std::optional<Path>& save, Warn warn)
    : storage_(storage), warn_(std::move(warn)), record_{boum::Game(settings, seed), {}, {}} {
    record_.text = boum::opening_lines(record_.game);
    counts_ = game().status() != boum::Status::playing;
    if (save) start_file(*save);
}

BoumSession::BoumSession(Storage& storage, const Path& load, const std::optional<Path>& save,
                         Warn warn)
    : storage_(storage), warn_(std::move(warn)), record_(boum::load_record(storage, load)) {
    if (!record_.warning.empty()) warn_(record_.warning);
    is_own_win_ = !game().won_in();
    if (game().rounds() > 0) counted_ = {game().assisted(), !is_own_win_, unfinished_points()};
    if (save && storage.resolve(load) != storage.resolve(*save)) {
        start_file(*save);
    } else {
        claim(load);
    }
}

std::optional<std::uint64_t> BoumSession::unfinished_points() const {
    const bool has_ended = game().status() != boum::Status::playing || game().won_in();
    return has_ended ? std::nullopt : std::optional(game().points());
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
        if (!file_) claim(path_.empty() ? fresh_game_path(storage_) : path_);
        file_->update(record_.text);
        unsaved_ = false;
        if (!std::exchange(is_last_game_, true)) remember_last_game(storage_, path_);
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
    if (game().status() != boum::Status::playing) return why_no_move(game().status());
    if (boum::play(game().rules_in_force(), game().position(), action)) {
        selection_ = action;
        return std::nullopt;
    }
    const auto* square = std::get_if<boum::Square>(&action);
    if (square == nullptr) return futile_slide(std::get<boum::Direction>(action));
    const boum::Board& board = game().position().board;
    if (board.contains(*square)) return tr("There is no bomb at {} {}.", square->x, square->y);
    return tr("That is off the board: x is from 0 to {}, and y from 0 to {}.", board.width() - 1,
              board.height() - 1);
}

boum::Action BoumSession::hint(const boum::Effort& effort) {
    const boum::Board& board = game().position().board;
    if (!solver_)
        solver_.emplace(boum::Settings{game().rules_in_force(), board.width(), board.height()},
                        weights_.get());
    if (!game().assisted()) append(boum::hint_line);
    record_.game.note_hint();
    return selection_.emplace(solver_->choose(game().position(), effort).value());
}

boum::Round BoumSession::confirm() {
    const boum::Action action = std::exchange(selection_, std::nullopt).value();
    boum::Round round = record_.game.play(action).value();
    counts_ = true;
    append(boum::round_line(action, round));
    return round;
}

bool BoumSession::undo() {
    selection_.reset();
    const boum::Rules rules = game().rules_in_force();
    if (!record_.game.undo()) return false;
    if (game().rules_in_force() != rules) solver_.reset();
    is_own_win_ = is_own_win_ || !game().won_in();
    append(boum::undo_line);
    return true;
}

std::optional<boum::Round> BoumSession::go_on() {
    auto round = record_.game.go_on();
    if (!round) return std::nullopt;
    solver_.reset();
    append(boum::go_on_line(*round));
    return round;
}

std::optional<boum::Score> BoumSession::score(const std::string& date) {
    if (!counts_) return std::nullopt;
    const bool is_new_game = !counted_ || counted_->assisted != game().assisted();
    const bool was_won = counted_ && counted_->won;
    try {
        boum::Score best =
            boum::add_score(storage_, boum::default_scores_path(storage_), game(),
                            {date, is_new_game, is_new_game || !was_won, is_own_win_,
                             counted_ && is_new_game ? counted_->unfinished_points : std::nullopt});
        counted_ = {game().assisted(), game().won_in() || (was_won && !is_new_game),
                    unfinished_points()};
        return best;
    } catch (const Error& error) {
        warn_(tr("the result was not recorded: {}", error.what()));
        return std::nullopt;
    }
}

} // namespace damier::play
