#pragma once

#include "play/boum/animation.hpp"
#include "play/boum/keys.hpp"
#include "play/boum/saved_games.hpp"
#include "play/boum/scorekeeper.hpp"
#include "play/host.hpp"
#include "play/notice.hpp"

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

/// @requires `movement` is on the screen, where y grows downward.
/// @assigns Nothing.
/// @ensures The direction in which it goes furthest.
boum::Direction direction_of(Point movement);

/// What a front end is like.
struct BoumDisplay {
    /// Only a full screen animates rounds and has preferences.
    bool is_full_screen = true;
    /// A script that plays unattended is asked no questions, and told of no records.
    bool is_attended = true;
    /// The solver's efforts are so short that a key pressed meanwhile is not felt to wait.
    boum::Effort hint{0.025};
    boum::Effort autoplay{0.005};
    /// Autoplay stops by itself after this many rounds.
    std::size_t longest_autoplay = std::numeric_limits<std::size_t>::max();
};

/// Something that only the front end can do.
enum class BoumRequest {
    settings, ///< Show new_game_form(), or else call start() or resume().
    show_scores,
    show_help,
    quit,
};

/// What a form sets beside a game's settings. Both are remembered.
struct BoumControls {
    bool instant_slides;
    SlideKeys slide_keys;
};

/// Boum as every front end plays it: one game after another. A front end turns input into these
/// calls, and shows the game, the notices and the requests.
class BoumController {
public:
    struct PlayedRound {
        boum::Action action;
        boum::Round round;
    };

    /// @requires The host's storage outlives it.
    /// @assigns The new controller, and the game's file if one is named.
    /// @ensures It has a game, or else requests settings. Throws Error if the game cannot be
    /// started or loaded.
    BoumController(const Host& host, BoumLaunch launch, BoumDisplay display = {});
    BoumController(const BoumController&) = delete;
    BoumController& operator=(const BoumController&) = delete;
    /// @requires Nothing.
    /// @assigns The file of best results.
    /// @ensures The game is counted as it stands, however the front end ended.
    ~BoumController() { record_score(); }

    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The game being played; null until there is one.
    [[nodiscard]] const BoumSession* session() const { return session_.get(); }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Those of the game, or else the ones to offer.
    [[nodiscard]] const boum::Settings& settings() const {
        return session_ ? session_->game().settings() : launch_.settings;
    }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures What the front end said of itself.
    [[nodiscard]] const BoumDisplay& display() const { return display_; }
    /// @requires Nothing.
    /// @assigns The notices, which are otherwise kept until the next input.
    /// @ensures Each is returned once.
    Notices take_notices() { return std::exchange(notices_, {}); }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The notices since the last input.
    [[nodiscard]] const Notices& notices() const { return notices_; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The same, on one line.
    [[nodiscard]] std::string message() const { return notices_.message(); }
    /// @requires Nothing.
    /// @assigns The request.
    /// @ensures Each is returned once.
    std::optional<BoumRequest> take_request() { return std::exchange(request_, std::nullopt); }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures What the player must confirm before it is done; empty if there is nothing. The next
    /// press() answers it.
    [[nodiscard]] std::string question() const;
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Whether a question, a selection or half a square awaits the next key.
    [[nodiscard]] bool awaits_answer() const {
        return awaiting_consent_ || typed_ || (session_ && session_->selection());
    }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Whether pump() plays rounds.
    [[nodiscard]] bool is_autoplaying() const { return autoplay_left_ > 0; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The user's on a full screen. In plain text, the defaults with every slide
    /// confirmed.
    [[nodiscard]] Preferences preferences() const {
        return preferences_ ? preferences_->current() : Preferences{.instant_slides = false};
    }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The keys as the player has set them.
    [[nodiscard]] std::span<const Binding<BoumAction>> bindings() const {
        return boum_bindings(preferences().slide_keys);
    }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The best result in the game's own category, in words; empty if there is none.
    [[nodiscard]] std::string best() const;
    /// @requires There is a game.
    /// @assigns Nothing.
    /// @ensures The highest score in the game's own category, which may be the game's.
    [[nodiscard]] std::uint64_t best_points() const;
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Every best result; or no rows, and a note on why.
    [[nodiscard]] ScoreTable all_scores() const;

    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The latest unfinished games other than this one: at most nine, and fewer if they
    /// are slow to read.
    [[nodiscard]] std::vector<SavedGame> resumable() const;
    /// @requires Nothing.
    /// @assigns The game, its file and the best results.
    /// @ensures The present game is counted, and a new one begins. If that throws Error, the
    /// present one stays.
    void start(const boum::Settings& settings);
    /// @requires Nothing.
    /// @assigns The game, its file and the best results.
    /// @ensures As start(), with the game in `path`.
    void resume(const BoumSession::Path& path);
    /// @requires Nothing.
    /// @assigns The preferences, if they differ.
    /// @ensures On a full screen, they hold from now on and in later runs.
    void set_controls(BoumControls controls);
    /// @requires Nothing.
    /// @assigns The file of best results.
    /// @ensures The game is counted as it stands, if a round was played in it. Returns the best in
    /// its category, if there is one.
    std::optional<boum::Score> record_score();

    /// @requires `key` is named as in the bindings, or is any other character.
    /// @assigns Anything that perform() does.
    /// @ensures While it awaits_answer(), a key that neither confirms
    /// nor selects cancels it and does nothing else. Otherwise its action is performed, but
    /// quitting a game asks first.
    void press(std::string_view key);
    /// @requires Nothing.
    /// @assigns The game, its file, the selection, the notices, the request and the preferences.
    /// @ensures It is done, or a notice says why not. What would first start autoplay, or mark the
    /// game as assisted, waits as a question() until it is confirmed or performed again.
    void perform(BoumAction action);

    /// @requires There is a game.
    /// @assigns The selection and the notices; the game too if slides play at once.
    /// @ensures The action is selected or played, or a notice says why not.
    void select(boum::Action action);
    /// @requires There is a game.
    /// @assigns The selection, the notices, the game and its file.
    /// @ensures As select(), but an action that was selected already is played.
    void point_at(boum::Action action);
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The round that the last call played, if it played one.
    [[nodiscard]] const std::optional<PlayedRound>& played() const { return played_; }

    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Whether pump() is to be called for each frame.
    [[nodiscard]] bool is_moving() const { return animation_ || is_autoplaying(); }
    /// @requires Nothing.
    /// @assigns The animation; under autoplay, the game and its file.
    /// @ensures Both have caught up with the host's time, by one round at most.
    void pump();
    /// @requires There is a game.
    /// @assigns Nothing.
    /// @ensures The tiles as they are to be drawn now.
    [[nodiscard]] BoumScene scene() const;
    /// @requires There is a game.
    /// @assigns Nothing.
    /// @ensures The squares that the selected bomb would clear; none if no bomb is selected.
    [[nodiscard]] std::vector<boum::Square> threatened() const;
    /// @requires There is a game.
    /// @assigns Nothing.
    /// @ensures `You win!` or `Game over`, from when the last round has been shown until it is
    /// dismissed; otherwise empty.
    [[nodiscard]] std::string banner() const;
    /// @requires There is a game.
    /// @assigns Nothing.
    /// @ensures Its largest number, rounds and score, to go with the banner.
    [[nodiscard]] std::string summary() const;
    /// @requires There is a game.
    /// @assigns Nothing.
    /// @ensures The keys that matter most as it stands, each with what it does.
    [[nodiscard]] std::vector<std::pair<std::string_view, std::string>> key_hints() const;

private:
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures A function that adds a warning to the notices, for as long as this lives.
    [[nodiscard]] BoumSession::Warn warner();
    /// @requires `make` returns a session or throws.
    /// @assigns The game and all that follows it.
    /// @ensures As start(), with that session.
    void change_game(const std::function<std::unique_ptr<BoumSession>()>& make);
    /// @requires Nothing.
    /// @assigns The animation, the notices, the question, the typed square and autoplay.
    /// @ensures Whatever the last input left showing has ended. Returns whether that included
    /// autoplay.
    bool begin_input();
    /// @requires There is a game.
    /// @assigns The typed square, the selection and the notices.
    /// @ensures True if the key was part of a square's x and y. A whole square is selected.
    bool type_square(std::string_view key);
    /// @requires There is a game.
    /// @assigns Nothing.
    /// @ensures Whether the action, taken by mistake, would cost the player something.
    [[nodiscard]] bool needs_consent(BoumAction action) const;
    /// @requires begin_input() has been called.
    /// @assigns Anything that perform() does.
    /// @ensures The action is done without a question, or a notice says why not.
    void carry_out(BoumAction action);
    /// @requires There is a game.
    /// @assigns The game, its file, the selection, the notices and autoplay.
    /// @ensures As carry_out(), for the actions that need a game. Others change nothing.
    void act_on_game(BoumAction action);
    /// @requires There is a game.
    /// @assigns The selection and the notices; the game too if slides play at once.
    /// @ensures As select(), but earlier notices stay.
    void propose(boum::Action action);
    /// @requires There is a game.
    /// @assigns The selection and the notices.
    /// @ensures The bomb after the selected one, or else the first, is selected; or a notice says
    /// that there is none.
    void select_next_bomb();
    /// @requires There is a game.
    /// @assigns The game, its file, the animation, the notices and the best results.
    /// @ensures The selection is played, or a notice says that there is none. A game that has ended
    /// is counted.
    void confirm();
    /// @requires There is a game.
    /// @assigns The game, its file, the animation and the notices.
    /// @ensures A game that was just won goes on; otherwise a notice says that it cannot.
    void go_on();
    /// @requires The game has just changed.
    /// @assigns The banner, autoplay and the best results.
    /// @ensures If it is over, autoplay has stopped, the game is counted and its banner is due.
    void note_change();
    /// @requires There is a game.
    /// @assigns The notices.
    /// @ensures If the only moves left are bombs, and the player is to move, a notice says so.
    void advise_if_only_bombs_are_left();

    Host host_;
    BoumLaunch launch_;
    BoumDisplay display_;
    Notices notices_;
    std::optional<BoumRequest> request_;
    std::optional<RememberedPreferences> preferences_;
    std::unique_ptr<BoumSession> session_;
    std::optional<Scorekeeper> scorekeeper_; // There is one whenever there is a session.
    std::optional<BoumAction> awaiting_consent_;
    std::optional<TypedSquare> typed_;
    std::optional<PlayedRound> played_;
    std::optional<BoumAnimation> animation_;
    Seconds last_round_ = 0;
    std::size_t autoplay_left_ = 0;
    bool has_autoplayed_ = false; // Each new game clears this.
    bool is_banner_dismissed_ = false;
};

} // namespace damier::play
