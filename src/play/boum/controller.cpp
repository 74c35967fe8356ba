#include "play/boum/controller.hpp"

#include "core/text.hpp"
#include "play/boum/move_wording.hpp"
#include "play/key_names.hpp"

#include <damier/error.hpp>

// What the controller does. controller_view.cpp has what it shows.

namespace damier::play {
namespace {

using boum::Direction;

/// On a screen, autoplay leaves this long between rounds, so that each slide can be seen.
constexpr Seconds autoplay_seconds = 0.12;

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures Whether the action selects a move or plays the selected one.
bool selects_or_confirms(BoumAction action) {
    using enum BoumAction;
    return action == up || action == left || action == down || action == right ||
           action == next_bomb || action == confirm;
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
        resume(*launch_.load);
    } else if (launch_.ask) {
        request_ = BoumRequest::settings;
    } else {
        start(launch_.settings);
    }
}

BoumSession::Warn BoumController::warner() {
    return [this](const std::string& warning) { notices_.add(Notice::Kind::warning, warning); };
}

void BoumController::change_game(const std::function<std::unique_ptr<BoumSession>()>& make) {
    record_score();
    begin_input();
    session_ = make();
    session_->use_weights(launch_.weights);
    // The launch's seed and file were for the first game.
    launch_.seed.reset();
    launch_.save.reset();
    has_autoplayed_ = false;
    is_banner_dismissed_ = false;
    std::vector<boum::Score> scores;
    try {
        scores = boum::load_scores(host_.storage, boum::default_scores_path(host_.storage));
    } catch (const Error& error) {
        // A script hears of it once, when its result cannot be recorded.
        if (display_.is_attended) notices_.add(Notice::Kind::warning, error.what());
    }
    scorekeeper_.emplace(*session_, std::move(scores));
    advise_if_only_bombs_are_left();
}

void BoumController::start(const boum::Settings& settings) {
    change_game([&] {
        const std::uint64_t seed = launch_.seed ? *launch_.seed : host_.fresh_seed();
        return std::make_unique<BoumSession>(host_.storage, settings, seed, launch_.save, warner());
    });
}

void BoumController::resume(const BoumSession::Path& path) {
    change_game(
        [&] { return std::make_unique<BoumSession>(host_.storage, path, launch_.save, warner()); });
}

void BoumController::set_controls(BoumControls controls) {
    if (!preferences_) return;
    if (controls.instant_slides != preferences().instant_slides)
        preferences_->toggle(&Preferences::instant_slides);
    if (controls.slide_keys != preferences().slide_keys)
        preferences_->change([&](Preferences& all) { all.slide_keys = controls.slide_keys; });
}

std::optional<boum::Score> BoumController::record_score() {
    if (!scorekeeper_) return std::nullopt;
    scorekeeper_->count(host_.today());
    const boum::Game& game = session_->game();
    const bool has_begun = game.rounds() > 0 || game.status() != boum::Status::playing;
    return has_begun ? scorekeeper_->best() : std::nullopt;
}

bool BoumController::begin_input() {
    // A key never waits for the last round to be shown.
    animation_.reset();
    played_.reset();
    notices_.clear();
    awaiting_consent_.reset();
    typed_.reset();
    return std::exchange(autoplay_left_, 0) > 0;
}

void BoumController::press(std::string_view key) {
    const auto action = action_for(bindings(), is_yes(key) ? "y" : key);
    if (!session_) return perform(action.value_or(BoumAction::cancel));
    if (is_autoplaying()) return perform(BoumAction::cancel);
    if (!awaiting_consent_ && type_square(with_digits_unshifted(key))) return;
    // The key that raised a question does not answer it, since a wrong key is often pressed twice.
    const bool answers = awaiting_consent_ && action == BoumAction::confirm;
    const bool selects = !awaiting_consent_ && action && selects_or_confirms(*action);
    if (answers || selects) return perform(*action);
    if (awaits_answer()) {
        perform(BoumAction::cancel);
        return notices_.add(Notice::Kind::guidance, tr("Cancelled."));
    }
    if (action == BoumAction::quit && !key.starts_with("Ctrl+") &&
        session_->game().status() == boum::Status::playing) {
        begin_input();
        awaiting_consent_ = action;
        return;
    }
    perform(action.value_or(BoumAction::cancel));
}

bool BoumController::type_square(std::string_view key) {
    if (!typed_ && (key.size() != 1 || !is_digit(key[0]))) return false;
    TypedSquare typed = typed_.value_or(TypedSquare(session_->game().position().board));
    if (!typed.type(key)) return false;
    begin_input();
    session_->cancel();
    if (const auto square = typed.square()) {
        propose(*square);
    } else {
        typed_ = typed;
        notices_.add(Notice::Kind::guidance, typed.prompt());
    }
    return true;
}

bool BoumController::needs_consent(BoumAction action) const {
    const boum::Game& game = session_->game();
    if (!display_.is_attended) return false;
    if (action == BoumAction::undo) return !game.assisted() && game.rounds() > 0;
    if (game.status() != boum::Status::playing) return false;
    if (action == BoumAction::autoplay) return !has_autoplayed_;
    return action == BoumAction::hint && !game.assisted();
}

void BoumController::perform(BoumAction action) {
    const std::optional<BoumAction> asked = awaiting_consent_;
    const bool was_autoplaying = begin_input();
    if (asked && (action == asked || action == BoumAction::confirm)) return carry_out(*asked);
    if (action == BoumAction::autoplay && was_autoplaying) return;
    if (session_ && !selects_or_confirms(action)) session_->cancel();
    if (session_ && needs_consent(action)) {
        awaiting_consent_ = action;
    } else {
        carry_out(action);
    }
}

void BoumController::carry_out(BoumAction action) {
    using enum BoumAction;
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
    if (action == slide_keys && preferences_) {
        const SlideKeys keys = next_after(preferences().slide_keys);
        notices_.add(Notice::Kind::news,
                     tr("The keys {} now slide; {} starts autoplay, and {} quits.", name_of(keys),
                        key_for(autoplay, keys), key_for(quit, keys)));
        set_controls({preferences().instant_slides, keys});
    }
    if (session_) act_on_game(action);
}

void BoumController::act_on_game(BoumAction action) {
    using enum BoumAction;
    const bool playing = session_->game().status() == boum::Status::playing;
    switch (action) {
    case up: return point_at(Direction::up);
    case left: return point_at(Direction::left);
    case down: return point_at(Direction::down);
    case right: return point_at(Direction::right);
    case next_bomb: return select_next_bomb();
    case BoumAction::confirm: return this->confirm();
    case BoumAction::go_on: return this->go_on();
    case cancel: is_banner_dismissed_ = true; return;
    case undo:
        if (session_->undo()) return note_change();
        return notices_.add(Notice::Kind::refusal, tr("There is nothing to undo."));
    case hint:
        if (!playing) return;
        notices_.add(Notice::Kind::news, tr("Hint: {}.", describe(session_->hint(display_.hint))));
        notices_.add(Notice::Kind::guidance, tr("y plays it."));
        return note_change();
    case autoplay:
        if (!playing) return;
        has_autoplayed_ = true;
        autoplay_left_ = display_.longest_autoplay;
        return notices_.add(Notice::Kind::progress, tr("Autoplay: any key stops it."));
    default: return;
    }
}

void BoumController::select(boum::Action action) {
    begin_input();
    propose(action);
}

void BoumController::point_at(boum::Action action) {
    const bool again = session_->selection() == action;
    begin_input();
    again ? confirm() : propose(action);
}

void BoumController::propose(boum::Action action) {
    if (const auto refusal = session_->select(action)) {
        notices_.add(Notice::Kind::refusal, *refusal);
        advise_if_only_bombs_are_left();
    } else if (preferences().instant_slides && std::holds_alternative<Direction>(action)) {
        confirm();
    } else {
        notices_.add(Notice::Kind::guidance, offer_to_play(action));
    }
}

void BoumController::select_next_bomb() {
    std::vector<boum::Action> bombs = boum::legal_actions(session_->game().position().board);
    std::erase_if(bombs, [](const boum::Action& action) {
        return std::holds_alternative<Direction>(action);
    });
    if (bombs.empty()) {
        session_->cancel();
        return notices_.add(Notice::Kind::refusal, tr("There is no bomb."));
    }
    const auto selected = std::ranges::find(bombs, session_->selection().value_or(Direction::up));
    propose(bombs.end() - selected > 1 ? selected[1] : bombs.front());
}

void BoumController::confirm() {
    if (session_->game().status() != boum::Status::playing)
        return notices_.add(Notice::Kind::refusal, why_no_move(session_->game().status()));
    if (!session_->selection())
        return notices_.add(Notice::Kind::refusal, tr("Select a direction or a bomb first."));
    const boum::Board before = session_->game().position().board;
    const boum::Action action = *session_->selection();
    played_ = {action, session_->confirm()};
    if (display_.is_full_screen)
        animation_.emplace(before, action, settings().rules.merge, played_->round);
    last_round_ = host_.now();
    // It would replace the notice of autoplay, and the records would be the solver's.
    const bool is_quiet = !display_.is_attended ||
                          (is_autoplaying() && session_->game().status() == boum::Status::playing);
    if (const std::string records = scorekeeper_->announce_round(); !records.empty() && !is_quiet)
        notices_.add(Notice::Kind::news, records);
    note_change();
}

void BoumController::go_on() {
    const boum::Board before = session_->game().position().board;
    const auto round = session_->go_on();
    if (!round) return notices_.add(Notice::Kind::refusal, tr("You can go on only after a win."));
    // No phase of it is a slide, so the direction is never used.
    if (display_.is_full_screen)
        animation_.emplace(before, Direction::up, settings().rules.merge, *round);
    last_round_ = host_.now();
    notices_.add(Notice::Kind::news,
                 tr("Your win is kept. The game goes on until no move is left."));
    note_change();
}

void BoumController::note_change() {
    scorekeeper_->note_change();
    is_banner_dismissed_ = false;
    advise_if_only_bombs_are_left();
    if (session_->game().status() == boum::Status::playing) return;
    autoplay_left_ = 0;
    record_score();
}

void BoumController::advise_if_only_bombs_are_left() {
    const boum::Game& game = session_->game();
    if (game.status() != boum::Status::playing || is_autoplaying() || session_->selection()) return;
    const auto is_slide = [](boum::Action move) { return std::holds_alternative<Direction>(move); };
    if (std::ranges::none_of(boum::legal_actions(game.position().board), is_slide))
        notices_.add(Notice::Kind::guidance, tr("Nothing can slide. Set off a bomb to make room."));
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

} // namespace damier::play
