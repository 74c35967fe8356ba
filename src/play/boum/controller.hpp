#pragma once

#include "play/actions.hpp"
#include "play/boum/animation.hpp"
#include "play/boum/session.hpp"
#include "play/host.hpp"
#include "play/notice.hpp"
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

/// What a front end is like.
struct BoumDisplay {
    /// If not, rounds are not animated and there are no preferences.
    bool is_full_screen = true;
    /// Short enough that a key pressed meanwhile is not felt to wait.
    boum::Effort hint{0.025};
    boum::Effort autoplay{0.005};
    /// Autoplay stops by itself after this many rounds.
    std::size_t longest_autoplay = std::numeric_limits<std::size_t>::max();
};

/// Something that only the front end can do.
enum class BoumRequest {
    settings, ///< Ask for those of a new game, and then call start() or resume().
    show_scores,
    show_help,
    quit,
};

/// Boum as every front end plays it: one game after another. A front end turns input into these
/// calls, and shows the game, the notices and the requests.
class BoumController {
public:
    struct PlayedRound {
        boum::Action action;
        boum::Round round;
    };

    /// Throws Error if the game that it is asked to start or load cannot be.
    BoumController(const Host& host, BoumLaunch launch, BoumDisplay display = {});
    BoumController(const BoumController&) = delete;
    BoumController& operator=(const BoumController&) = delete;
    ~BoumController() { record_score(); }

    /// Null until there is a game.
    [[nodiscard]] const BoumSession* session() const { return session_.get(); }
    /// Those of the game, or the ones to offer.
    [[nodiscard]] const boum::Settings& settings() const {
        return session_ ? session_->game().settings() : launch_.settings;
    }
    /// For a front end that shows each notice once. They are otherwise kept until the next input.
    Notices take_notices() { return std::exchange(notices_, {}); }
    [[nodiscard]] std::string message() const { return notices_.message(); }
    std::optional<BoumRequest> take_request() { return std::exchange(request_, std::nullopt); }
    [[nodiscard]] bool is_autoplaying() const { return autoplay_left_ > 0; }
    [[nodiscard]] Preferences preferences() const {
        return preferences_ ? preferences_->current() : Preferences();
    }
    /// The best result with the game's settings, in words; empty if there is none.
    [[nodiscard]] std::string best() const;
    /// Every best result, a line each.
    [[nodiscard]] std::vector<std::string> all_scores() const;

    /// The unfinished game that was played last, unless it is this one.
    [[nodiscard]] std::optional<std::string> describe_resumable() const;
    /// Both throw Error, and then keep the present game.
    void start(const boum::Settings& settings);
    void resume();
    /// Counts the game as it stands, if it has begun, and returns the best result for its settings.
    std::optional<boum::Score> record_score();

    void perform(BoumAction action);

    // The rest need a game.
    void select(boum::Action action);
    /// By the mouse: selects it, or plays it if it is selected.
    void point_at(boum::Action action);
    /// The round that the last call played, if it played one.
    [[nodiscard]] const std::optional<PlayedRound>& played() const { return played_; }

    /// Whether pump() is to be called for each frame.
    [[nodiscard]] bool is_moving() const { return animation_ || is_autoplaying(); }
    /// Brings the animation and autoplay up to the host's time.
    void pump();
    [[nodiscard]] BoumScene scene() const;
    /// The squares that the selected bomb would clear.
    [[nodiscard]] std::vector<boum::Square> threatened() const;
    /// `You win!` or `Game over`, once the last round has been shown; otherwise empty.
    [[nodiscard]] std::string banner() const;

private:
    [[nodiscard]] BoumSession::Warn warner();
    void change_game(const std::function<std::unique_ptr<BoumSession>()>& make);
    /// Ends what the last input left showing. Returns whether that included autoplay.
    bool begin_input();
    void act_on_game(BoumAction action, bool was_autoplaying);
    void propose(boum::Action action);
    void select_next_bomb();
    void confirm();
    void give_hint();

    Host host_;
    BoumLaunch launch_;
    BoumDisplay display_;
    Notices notices_;
    std::optional<BoumRequest> request_;
    std::optional<RememberedPreferences> preferences_;
    std::unique_ptr<BoumSession> session_;
    std::optional<boum::Score> best_;
    std::optional<boum::Score> recorded_; // What the latest count of this game gave.
    bool is_recorded_ = false;            // Whether the game has been counted as it now stands.
    std::optional<PlayedRound> played_;
    std::optional<BoumAnimation> animation_;
    Seconds last_round_ = 0;
    std::size_t autoplay_left_ = 0;
};

} // namespace damier::play
