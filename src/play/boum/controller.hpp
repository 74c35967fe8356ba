#pragma once

#include "core/platform/disk.hpp"
#include "core/platform/stopwatch.hpp"
#include "play/actions.hpp"
#include "play/boum/animation.hpp"
#include "play/boum/session.hpp"
#include "play/preferences.hpp"

#include <damier/geometry.hpp>

namespace damier::play {

/// What the command line asks a front end to play.
struct BoumLaunch {
    boum::Settings settings{};
    bool ask = true; ///< Whether to begin with the form, which `settings` fill in.
    std::optional<std::uint64_t> seed{};
    std::optional<BoumSession::Path> save{};
    std::optional<BoumSession::Path> load{};
    std::shared_ptr<const boum::Network> weights{};
};

/// The main direction of a movement on the screen, where y grows downward.
boum::Direction direction_of(Point movement);

/// Boum as the terminal and the window play it: one game after another, each round animated.
class BoumController {
public:
    /// Throws Error if the game that it is asked to start or load cannot be.
    explicit BoumController(BoumLaunch launch);
    BoumController(const BoumController&) = delete;
    BoumController& operator=(const BoumController&) = delete;
    ~BoumController() { record_score(); }

    /// Null until the form has been answered.
    [[nodiscard]] const BoumSession* play() const { return play_.get(); }
    /// Those of the game, or the ones to offer.
    [[nodiscard]] const boum::Settings& settings() const {
        return play_ ? play_->game().settings() : launch_.settings;
    }
    [[nodiscard]] const std::string& message() const { return message_; }
    [[nodiscard]] bool is_autoplaying() const { return autoplaying_; }
    [[nodiscard]] RememberedPreferences& preferences() { return preferences_; }
    /// The best result with the game's settings, in words; empty if there is none.
    [[nodiscard]] const std::string& best() const { return best_; }
    /// Every best result, a line each.
    [[nodiscard]] static std::vector<std::string> all_scores();

    /// The unfinished game that was played last, unless it is this one.
    [[nodiscard]] std::optional<std::string> describe_resumable() const;
    /// If these return false, the message() says why.
    bool start(const boum::Settings& settings);
    bool resume();

    // The rest need a game.
    /// Does nothing for the actions that need a dialogue.
    void perform(BoumAction action);
    /// By the mouse: selects it, or plays it if it is selected.
    void point_at(boum::Action action);

    /// Whether tick() is to be called for each frame.
    [[nodiscard]] bool is_moving() const { return animation_ || autoplaying_; }
    void tick();
    [[nodiscard]] BoumScene scene() const;
    /// The squares that the selected bomb would clear.
    [[nodiscard]] std::vector<boum::Square> threatened() const;
    /// `You win!` or `Game over`, once the last round has been shown; otherwise empty.
    [[nodiscard]] std::string_view banner() const;

private:
    [[nodiscard]] BoumSession::Warn warner();
    bool seat(const std::function<std::unique_ptr<BoumSession>()>& make);
    void select(boum::Action action);
    void select_next_bomb();
    void confirm();
    void record_score();

    BoumLaunch launch_;
    std::string message_;
    RememberedPreferences preferences_{disk(), warner()};
    std::unique_ptr<BoumSession> play_;
    std::string best_;
    std::optional<BoumAnimation> animation_;
    Stopwatch since_round_;
    bool autoplaying_ = false;
};

} // namespace damier::play
