#include "play/boum/controller.hpp"

#include "boum/notation.hpp"
#include "boum/rules/blast.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "play/wording.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

#include <filesystem>

namespace damier::play {
namespace {

using boum::Direction;
using boum::Square;

/// Short enough that a key pressed meanwhile is not felt to wait.
constexpr boum::Effort hint_effort{0.025};
constexpr boum::Effort autoplay_effort{0.005};
constexpr double autoplay_seconds = 0.12;

std::string best_for(const boum::Settings& settings) {
    std::optional<boum::Score> best;
    for (const boum::Score& score : boum::load_scores(disk(), boum::default_scores_path(disk()))) {
        if (score.settings == settings && (!best || best->assisted)) best = score;
    }
    return best ? "Best: " + describe(*best) : "";
}

} // namespace

Direction direction_of(Point movement) {
    if (std::abs(movement.x) > std::abs(movement.y))
        return movement.x < 0 ? Direction::left : Direction::right;
    return movement.y < 0 ? Direction::up : Direction::down;
}

BoumController::BoumController(BoumLaunch launch) : launch_(std::move(launch)) {
    const auto load = [&] {
        return std::make_unique<BoumSession>(disk(), *launch_.load, launch_.save, warner());
    };
    if (launch_.load ? !seat(load) : !launch_.ask && !start(launch_.settings))
        throw Error(message_);
}

BoumSession::Warn BoumController::warner() {
    return [this](const std::string& warning) { message_ = as_sentence(warning); };
}

std::vector<std::string> BoumController::all_scores() {
    try {
        std::vector<std::string> lines;
        for (const boum::Score& score :
             boum::load_scores(disk(), boum::default_scores_path(disk())))
            lines.push_back(describe(score.settings) + ": " + describe(score));
        return lines.empty() ? std::vector<std::string>{"No games have been played yet."} : lines;
    } catch (const Error& error) {
        return {error.what()};
    }
}

std::optional<std::string> BoumController::describe_resumable() const {
    try {
        const auto path = BoumSession::last_game(disk());
        std::error_code error;
        if (play_ && play_->saved_at() &&
            std::filesystem::equivalent(path, *play_->saved_at(), error))
            return std::nullopt;
        const boum::Game game = boum::load_record(disk(), path).game;
        if (game.status() != boum::Status::playing) return std::nullopt;
        return fmt::format("{}, round {}", describe(game.settings()), with_commas(game.rounds()));
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool BoumController::seat(const std::function<std::unique_ptr<BoumSession>()>& make) {
    record_score();
    message_.clear();
    try {
        play_ = make();
    } catch (const Error& error) {
        message_ = error.what();
        return false;
    }
    play_->use_weights(launch_.weights);
    // These were for the first game.
    launch_.seed.reset();
    launch_.save.reset();
    animation_.reset();
    autoplaying_ = false;
    try {
        best_ = best_for(settings());
    } catch (const Error& error) {
        best_.clear();
        message_ = error.what();
    }
    return true;
}

bool BoumController::start(const boum::Settings& settings) {
    return seat([&] {
        return std::make_unique<BoumSession>(disk(), settings, launch_.seed.value_or(fresh_seed()),
                                             launch_.save, warner());
    });
}

bool BoumController::resume() {
    return seat([&] {
        return std::make_unique<BoumSession>(disk(), BoumSession::last_game(disk()), launch_.save,
                                             warner());
    });
}

void BoumController::record_score() {
    if (!play_ || play_->game().rounds() == 0) return;
    if (const auto score = play_->score()) best_ = "Best: " + describe(*score);
}

void BoumController::select(boum::Action action) {
    if (const auto refusal = play_->select(action)) {
        message_ = *refusal;
    } else if (preferences_->instant_slides && std::holds_alternative<Direction>(action)) {
        confirm();
    } else {
        message_ = describe(action) + "? y plays it.";
    }
}

void BoumController::select_next_bomb() {
    std::vector<boum::Action> bombs = boum::legal_actions(play_->game().position().board);
    std::erase_if(bombs, [](const boum::Action& action) {
        return std::holds_alternative<Direction>(action);
    });
    if (bombs.empty()) {
        message_ = "There is no bomb.";
        return;
    }
    const auto selected = std::ranges::find(bombs, play_->selection().value_or(Direction::up));
    select(bombs.end() - selected > 1 ? selected[1] : bombs.front());
}

void BoumController::confirm() {
    if (!play_->selection()) {
        message_ = "Select a direction or a bomb first.";
        return;
    }
    const boum::Board before = play_->game().position().board;
    const boum::Action action = *play_->selection();
    animation_.emplace(before, action, settings().rules.merge, play_->confirm());
    since_round_ = {};
    if (play_->game().status() == boum::Status::playing) return;
    autoplaying_ = false;
    record_score();
}

void BoumController::perform(BoumAction action) {
    using enum BoumAction;
    // A key never waits for the last round to be shown.
    animation_.reset();
    message_.clear();
    const bool was_autoplaying = std::exchange(autoplaying_, false);
    const bool playing = play_->game().status() == boum::Status::playing;
    switch (action) {
    case up: return select(Direction::up);
    case left: return select(Direction::left);
    case down: return select(Direction::down);
    case right: return select(Direction::right);
    case next_bomb: return select_next_bomb();
    case BoumAction::confirm: return this->confirm();
    case cancel: return play_->cancel();
    case undo:
        if (!play_->undo()) message_ = "There is nothing to undo.";
        return;
    case hint:
        if (playing)
            message_ = "Hint: " + to_lower(describe(play_->hint(hint_effort))) + ". y plays it.";
        return;
    case autoplay:
        autoplaying_ = playing && !was_autoplaying;
        if (autoplaying_) message_ = "Autoplay: any move or a stops it.";
        return;
    case instant_slides:
        message_ =
            preferences_->instant_slides ? "Slides now wait for y." : "Slides now play at once.";
        return preferences_.change(
            [on = !preferences_->instant_slides](Preferences& all) { all.instant_slides = on; });
    default: return;
    }
}

void BoumController::point_at(boum::Action action) {
    const bool again = play_->selection() == action;
    perform(again ? BoumAction::confirm : BoumAction::cancel);
    if (!again) select(action);
}

void BoumController::tick() {
    if (animation_ && !animation_->at(since_round_.seconds())) animation_.reset();
    if (!autoplaying_ || since_round_.seconds() < autoplay_seconds) return;
    play_->hint(autoplay_effort);
    confirm();
    if (!autoplaying_) message_.clear();
}

BoumScene BoumController::scene() const {
    auto moving = animation_ ? animation_->at(since_round_.seconds()) : std::nullopt;
    return moving ? std::move(*moving) : still_scene(play_->game().position().board);
}

std::vector<Square> BoumController::threatened() const {
    const auto* bomb = play_->selection() ? std::get_if<Square>(&*play_->selection()) : nullptr;
    return bomb != nullptr ? boum::blast_area(play_->game().position().board, {*bomb})
                           : std::vector<Square>();
}

std::string_view BoumController::banner() const {
    const boum::Status status = play_->game().status();
    if (animation_ || status == boum::Status::playing) return {};
    return status == boum::Status::won ? "You win!" : "Game over";
}

} // namespace damier::play
