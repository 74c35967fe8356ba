#pragma once

#include <damier/boum.hpp>

#include <functional>
#include <string>
#include <string_view>

namespace damier::boum {

/// The kind of game.
struct Settings {
    Rules rules;    ///< The variant.
    int width = 4;  ///< The number of columns, from 1 to max_side.
    int height = 4; ///< The number of rows, from 1 to max_side.
    /// Compares rules and size.
    friend bool operator==(const Settings&, const Settings&) = default;
};

/// What followed from an action.
struct Round {
    std::vector<Spawn> spawns; ///< What appeared.
    std::vector<Phase> phases; ///< The steps on the way.
};

/// A game in progress: the rules, with a seed in the part of chance.
class Game {
public:
    /// @requires Both sides are from 1 to max_side, and the target to max_target, or it throws
    /// Error.
    /// @assigns The new game.
    /// @ensures The board holds one `1`. A target of 1 is won, and a 1x1 board is otherwise lost.
    Game(const Settings& settings, std::uint64_t seed);

    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Those that the game began with, even after go_on().
    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The rules of settings(), but with max_target as the target after go_on().
    [[nodiscard]] Rules rules_in_force() const;
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The seed that every spawn is drawn from.
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The `1` that the game began with.
    [[nodiscard]] const Spawn& first_spawn() const { return first_spawn_; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The position after the last round. While the game is being played, no fuse is 0.
    [[nodiscard]] const Position& position() const { return state_.position; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures `playing`, `won` or `lost`; never `spawn`.
    [[nodiscard]] Status status() const { return state_.status; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures How many rounds were played and not undone.
    [[nodiscard]] std::size_t rounds() const { return actions_.size(); }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The action of each of those rounds.
    [[nodiscard]] const std::vector<Action>& actions() const { return actions_; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The player's score: the sum of every number that a merge has made, even if a blast
    /// has since destroyed it.
    [[nodiscard]] std::uint64_t points() const { return state_.points; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The round in which the target was made, if it has been. Going on does not change
    /// it.
    [[nodiscard]] std::optional<std::size_t> won_in() const { return state_.won_in; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Whether undo or a hint was ever used.
    [[nodiscard]] bool assisted() const { return assisted_; }

    /// @requires Nothing.
    /// @assigns The position, the status, the points and the rounds.
    /// @ensures The round, with its spawns. Nothing, and no change, if the game is over or the
    /// action would change nothing.
    std::optional<Round> play(Action action);
    /// Plays on after a win, with no target.
    /// @requires Nothing.
    /// @assigns The position and the status.
    /// @ensures The spawns that the win had cut from its round; the game is then `playing` or
    /// `lost`. Nothing, and no change, unless the status was `won`.
    std::optional<Round> go_on();
    /// @requires Nothing.
    /// @assigns The position, the status, the points, the rounds and assisted().
    /// @ensures The game is as before its last round, and assisted. False, and no change, if no
    /// round has been played.
    bool undo();
    /// @requires Nothing.
    /// @assigns assisted().
    /// @ensures The game is assisted for good.
    void note_hint() { assisted_ = true; }

private:
    /// Undoing replays from the last kept state, so that long games on large boards stay small.
    static constexpr std::size_t rounds_between_kept = 32;

    struct State {
        Position position;
        Status status = Status::playing;
        std::uint64_t points = 0;
        std::optional<std::size_t> won_in{};
    };

    /// @requires `round` has no spawn yet.
    /// @assigns The position, the status and `round`.
    /// @ensures If the status was `spawn`, one or two objects have appeared and it no longer is.
    void finish_round(Round& round);
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Whether the game was won, and the player went on.
    [[nodiscard]] bool went_on() const { return state_.won_in && state_.status != Status::won; }

    Settings settings_;
    std::uint64_t seed_;
    State state_;
    Spawn first_spawn_;
    bool assisted_ = false;
    std::vector<Action> actions_;
    std::vector<State> kept_;
};

/// How long to think about a move.
struct Effort {
    double seconds = 0.05; ///< The time allowed, unless `depth` is set.
    /// If set, the solver looks exactly this many moves ahead, however long that takes. Its answer
    /// is then repeatable.
    std::optional<int> depth{};
};

/// The solver's choice. It sees the position alone, and so cannot know what will appear.
/// @requires A depth from 1 to 64, if there is one; otherwise it throws Error.
/// @assigns Nothing.
/// @ensures One of legal_actions(), or nothing if the game is over. If `carry_on` says no, it is
/// the best so far.
std::optional<Action> hint(const Game& game, const Effort& effort = {},
                           const std::function<bool()>& carry_on = {});

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The game as a saved record, which docs/boum.md describes.
std::string record_of(const Game& game);
/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The game after the last whole line. Throws Error, with the line, where the record
/// breaks the rules or its seed.
Game game_from_record(std::string_view record);

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The rows from the top, such as `1 1 ./. +3 .`.
std::string to_text(const Board& board);
/// @requires Nothing.
/// @assigns Nothing.
/// @ensures `left`, `right`, `up`, `down`, or such as `bomb 1 2`.
std::string to_text(Action action);
/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The action that to_text() writes so, or it throws Error.
Action parse_action(std::string_view text);

} // namespace damier::boum
