#pragma once

#include "boum/record.hpp"
#include "boum/scores.hpp"
#include "boum/solver/solver.hpp"

namespace damier::play {

/// A game of Boum as any front end plays it: an action is selected and then confirmed, each round
/// is saved, and the result is scored. A failure to save is a warning, and never ends the game.
class BoumSession {
public:
    using Path = std::string;
    using Warn = std::function<void(const std::string&)>;

    /// @requires `storage` outlives it. `save` can be written and holds nothing, or it throws
    /// Error.
    /// @assigns The new session, and the file `save`.
    /// @ensures A new game, kept in `save`, or else in the state folder from its first round.
    BoumSession(Storage& storage, const boum::Settings& settings, std::uint64_t seed,
                const std::optional<Path>& save, Warn warn);
    /// @requires `storage` outlives it. `load` is a sound record, and no other game is being played
    /// in the file to write, or it throws Error.
    /// @assigns The new session, and the file `save`.
    /// @ensures The game in `load` continues, in that file or else in `save`.
    BoumSession(Storage& storage, const Path& load, const std::optional<Path>& save, Warn warn);

    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The game, without the selection played.
    [[nodiscard]] const boum::Game& game() const { return record_.game; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The action that confirm() would play, which is legal; or nothing.
    [[nodiscard]] const std::optional<boum::Action>& selection() const { return selection_; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The game's file, once it has one and while that is up to date.
    [[nodiscard]] std::optional<Path> saved_at() const;
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Whether the last attempt to save failed.
    [[nodiscard]] bool is_unsaved() const { return unsaved_; }

    /// @requires Nothing.
    /// @assigns The selection.
    /// @ensures The action is selected; or nothing is, and it returns a sentence on why.
    std::optional<std::string> select(boum::Action action);
    /// @requires The game is not over.
    /// @assigns The selection, the game and its file.
    /// @ensures The solver's choice is selected and returned, and the game is assisted.
    boum::Action hint(const boum::Effort& effort);
    /// @requires No hint has been given yet.
    /// @assigns The weights.
    /// @ensures Hints use them where they suit the game, or the built-in ones if they are null.
    void use_weights(std::shared_ptr<const boum::Network> weights) {
        weights_ = std::move(weights);
    }
    /// @requires Nothing.
    /// @assigns The selection.
    /// @ensures There is none.
    void cancel() { selection_.reset(); }
    /// @requires Something is selected.
    /// @assigns The selection, the game and its file.
    /// @ensures The selection has been played and saved, and there is none now.
    boum::Round confirm();
    /// @requires Nothing.
    /// @assigns The selection, the game and its file.
    /// @ensures The last round is taken back, and the record says so. False if there is none.
    bool undo();
    /// @requires Nothing.
    /// @assigns The game and its file.
    /// @ensures What Game::go_on() gives; the record says so too.
    std::optional<boum::Round> go_on();
    /// A loaded game may be someone else's, so it counts only once a round is played in it.
    /// @requires `date` is today's.
    /// @assigns The file of best results.
    /// @ensures The best for the game's category, with the game in it. Nothing, and no change, if
    /// the game does not count or that file cannot be written.
    std::optional<boum::Score> score(const std::string& date);

private:
    /// How the best results have the game so far.
    struct Counted {
        bool assisted;
        bool won;
        std::optional<std::uint64_t> unfinished_points; ///< They are set unless the game had ended.
    };

    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The game's points if it has been neither won nor lost, and otherwise nothing.
    [[nodiscard]] std::optional<std::uint64_t> unfinished_points() const;
    /// @requires No other game is being played in the file, or it throws Error.
    /// @assigns The file and its name.
    /// @ensures This session alone writes to it, and its next update writes it whole.
    void claim(const Path& path);
    /// @requires The file is missing or empty, or it throws Error.
    /// @assigns The file and its name.
    /// @ensures It is claimed, and holds the record.
    void start_file(const Path& path);
    /// @requires `line` ends in a newline.
    /// @assigns The record, its file and the link to the last game.
    /// @ensures The record ends in `line`. If the file cannot, there is one warning until it has
    /// caught up.
    void append(std::string_view line);

    Storage& storage_;
    Warn warn_;
    Path path_;
    std::unique_ptr<Journal> file_; // It is null until there is something to save.
    boum::Record record_;
    std::optional<boum::Action> selection_;
    bool unsaved_ = false;
    bool is_last_game_ = false;
    bool counts_ = false;
    bool is_own_win_ = true;
    std::optional<Counted> counted_;
    std::shared_ptr<const boum::Network> weights_;
    std::optional<boum::Solver> solver_; // The first hint makes it, for the rules in force.
};

} // namespace damier::play
