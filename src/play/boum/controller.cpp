#include "play/boum/controller.hpp"

#include "boum/rules/blast.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "play/wording.hpp"

#include <damier/error.hpp>

namespace damier::play {
namespace {

using boum::Direction;
using boum::Square;

/// Between the rounds of autoplay on a screen: long enough to see each slide.
constexpr Seconds autoplay_seconds = 0.12;

std::vector<boum::Score> stored_scores(const Storage& storage) {
    return boum::load_scores(storage, boum::default_scores_path(storage));
}

/// An unassisted one, if there is one.
std::optional<boum::Score> best_for(const Storage& storage, const boum::Settings& settings) {
    std::optional<boum::Score> best;
    for (const boum::Score& score : stored_scores(storage)) {
        if (score.settings == settings && (!best || best->assisted)) best = score;
    }
    return best;
}

} // namespace

Direction direction_of(Point movement) {
    if (std::abs(movement.x) > std::abs(movement.y))
        return movement.x < 0 ? Direction::left : Direction::right;
    return movement.y < 0 ? Direction::up : Direction::down;
}

BoumController::BoumController(const Host& host, BoumLaunch launch, BoumDisplay display)
    : host_(host), launch_(std::move(launch)), display_(display) {
    if (display_.is_full_screen) preferences_.emplace(host_.storage, warner());
    if (launch_.load) {
        change_game([&] {
            return std::make_unique<BoumSession>(host_.storage, *launch_.load, launch_.save,
                                                 warner());
        });
    } else if (launch_.ask) {
        request_ = BoumRequest::settings;
    } else {
        start(launch_.settings);
    }
}

BoumSession::Warn BoumController::warner() {
    return [this](const std::string& warning) { notices_.add(Notice::Kind::warning, warning); };
}

std::string BoumController::best() const { return best_ ? tr("Best: {}", describe(*best_)) : ""; }

std::vector<std::string> BoumController::all_scores() const {
    try {
        return boum::describe(stored_scores(host_.storage));
    } catch (const Error& error) {
        return {error.what()};
    }
}

std::optional<std::string> BoumController::describe_resumable() const {
    try {
        const std::string path = BoumSession::last_game(host_.storage);
        if (session_ && session_->saved_at() &&
            host_.storage.resolve(*session_->saved_at()) == path)
            return std::nullopt;
        const boum::Game game = boum::load_record(host_.storage, path).game;
        if (game.status() != boum::Status::playing) return std::nullopt;
        return tr("{}, round {}", describe(game.settings()), with_commas(game.rounds()));
    } catch (const Error&) {
        return std::nullopt;
    }
}

void BoumController::change_game(const std::function<std::unique_ptr<BoumSession>()>& make) {
    record_score();
    begin_input();
    session_ = make();
    session_->use_weights(launch_.weights);
    // These were for the first game.
    launch_.seed.reset();
    launch_.save.reset();
    is_recorded_ = false;
    best_.reset();
    try {
        if (display_.is_full_screen) best_ = best_for(host_.storage, settings());
    } catch (const Error& error) {
        notices_.add(Notice::Kind::warning, error.what());
    }
}

void BoumController::start(const boum::Settings& settings) {
    change_game([&] {
        const std::uint64_t seed = launch_.seed ? *launch_.seed : host_.fresh_seed();
        return std::make_unique<BoumSession>(host_.storage, settings, seed, launch_.save, warner());
    });
}

void BoumController::resume() {
    change_game([&] {
        return std::make_unique<BoumSession>(host_.storage, BoumSession::last_game(host_.storage),
                                             launch_.save, warner());
    });
}

std::optional<boum::Score> BoumController::record_score() {
    if (!session_) return std::nullopt;
    const boum::Game& game = session_->game();
    if (game.rounds() == 0 && game.status() == boum::Status::playing) return std::nullopt;
    if (!std::exchange(is_recorded_, true)) recorded_ = session_->score();
    if (recorded_) best_ = recorded_;
    return recorded_;
}

bool BoumController::begin_input() {
    // A key never waits for the last round to be shown.
    animation_.reset();
    played_.reset();
    notices_.clear();
    return std::exchange(autoplay_left_, 0) > 0;
}

void BoumController::select(boum::Action action) {
    begin_input();
    propose(action);
}

void BoumController::propose(boum::Action action) {
    if (const auto refusal = session_->select(action)) {
        notices_.add(Notice::Kind::refusal, *refusal);
    } else if (preferences().instant_slides && std::holds_alternative<Direction>(action)) {
        confirm();
    } else {
        notices_.add(Notice::Kind::guidance, capitalised(tr("{}? y plays it.", describe(action))));
    }
}

void BoumController::select_next_bomb() {
    std::vector<boum::Action> bombs = boum::legal_actions(session_->game().position().board);
    std::erase_if(bombs, [](const boum::Action& action) {
        return std::holds_alternative<Direction>(action);
    });
    if (bombs.empty()) return notices_.add(Notice::Kind::refusal, tr("There is no bomb."));
    const auto selected = std::ranges::find(bombs, session_->selection().value_or(Direction::up));
    propose(bombs.end() - selected > 1 ? selected[1] : bombs.front());
}

void BoumController::confirm() {
    if (!session_->selection())
        return notices_.add(Notice::Kind::refusal, tr("Select a direction or a bomb first."));
    const boum::Board before = session_->game().position().board;
    const boum::Action action = *session_->selection();
    played_ = {action, session_->confirm()};
    if (display_.is_full_screen)
        animation_.emplace(before, action, settings().rules.merge, played_->round);
    last_round_ = host_.now();
    is_recorded_ = false;
    if (session_->game().status() == boum::Status::playing) return;
    autoplay_left_ = 0;
    record_score();
}

void BoumController::give_hint() {
    notices_.add(Notice::Kind::news, tr("Hint: {}.", describe(session_->hint(display_.hint))));
    notices_.add(Notice::Kind::guidance, tr("y plays it."));
    is_recorded_ = false;
}

void BoumController::perform(BoumAction action) {
    using enum BoumAction;
    const bool was_autoplaying = begin_input();
    if (action == new_game) request_ = BoumRequest::settings;
    if (action == scores) request_ = BoumRequest::show_scores;
    if (action == help) request_ = BoumRequest::show_help;
    if (action == quit) request_ = BoumRequest::quit;
    if (action == theme && preferences_) preferences_->toggle(&Preferences::dark_theme);
    if (action == instant_slides && preferences_) {
        notices_.add(Notice::Kind::news, preferences().instant_slides
                                             ? tr("Slides now wait for y.")
                                             : tr("Slides now play at once."));
        preferences_->toggle(&Preferences::instant_slides);
    }
    if (session_) act_on_game(action, was_autoplaying);
}

void BoumController::act_on_game(BoumAction action, bool was_autoplaying) {
    using enum BoumAction;
    const bool playing = session_->game().status() == boum::Status::playing;
    switch (action) {
    case up: return propose(Direction::up);
    case left: return propose(Direction::left);
    case down: return propose(Direction::down);
    case right: return propose(Direction::right);
    case next_bomb: return select_next_bomb();
    case BoumAction::confirm: return this->confirm();
    case cancel: return session_->cancel();
    case undo:
        if (!session_->undo())
            return notices_.add(Notice::Kind::refusal, tr("There is nothing to undo."));
        is_recorded_ = false;
        return;
    case hint:
        if (playing) give_hint();
        return;
    case autoplay:
        if (!playing || was_autoplaying) return;
        autoplay_left_ = display_.longest_autoplay;
        return notices_.add(Notice::Kind::progress, tr("Autoplay: any move or a stops it."));
    default: return;
    }
}

void BoumController::point_at(boum::Action action) {
    const bool again = session_->selection() == action;
    begin_input();
    again ? confirm() : propose(action);
}

void BoumController::pump() {
    const Seconds since_round = host_.now() - last_round_;
    played_.reset();
    if (animation_ && !animation_->at(since_round)) animation_.reset();
    if (!is_autoplaying() || (display_.is_full_screen && since_round < autoplay_seconds)) return;
    --autoplay_left_;
    session_->hint(display_.autoplay);
    confirm();
    if (!is_autoplaying()) notices_.end_progress();
}

BoumScene BoumController::scene() const {
    auto moving = animation_ ? animation_->at(host_.now() - last_round_) : std::nullopt;
    return moving ? std::move(*moving) : still_scene(session_->game().position().board);
}

std::vector<Square> BoumController::threatened() const {
    const auto* bomb =
        session_->selection() ? std::get_if<Square>(&*session_->selection()) : nullptr;
    return bomb != nullptr ? boum::blast_area(session_->game().position().board, {*bomb})
                           : std::vector<Square>();
}

std::string BoumController::banner() const {
    const boum::Status status = session_->game().status();
    if (animation_ || status == boum::Status::playing) return {};
    return status == boum::Status::won ? tr("You win!") : tr("Game over");
}

} // namespace damier::play
