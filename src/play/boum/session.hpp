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

    /// A new game, kept in `save` or else in the state folder.
    /// Throws Error if `save` cannot be written or already holds something.
    BoumSession(Storage& storage, const boum::Settings& settings, std::uint64_t seed,
                const std::optional<Path>& save, Warn warn);
    /// Continues the game in `load`, in that file or else in `save`.
    BoumSession(Storage& storage, const Path& load, const std::optional<Path>& save, Warn warn);

    /// The record that was written to last, wherever it is. Throws Error if there is none.
    static Path last_game(const Storage& storage);

    [[nodiscard]] const boum::Game& game() const { return record_.game; }
    [[nodiscard]] const std::optional<boum::Action>& selection() const { return selection_; }
    /// Where the game is, once it has been saved.
    [[nodiscard]] std::optional<Path> saved_at() const;
    /// Whether the last attempt to save failed.
    [[nodiscard]] bool is_unsaved() const { return unsaved_; }

    /// Selects the action, or returns a sentence on why it cannot be played.
    std::optional<std::string> select(boum::Action action);
    /// Selects the solver's choice, in a game that is not over.
    boum::Action hint(const boum::Effort& effort);
    /// For hints, where they suit the game; null for the built-in ones.
    void use_weights(std::shared_ptr<const boum::Network> weights) {
        weights_ = std::move(weights);
    }
    void cancel() { selection_.reset(); }
    /// Plays the selection.
    boum::Round confirm();
    /// False if there is nothing to undo.
    bool undo();
    /// Counts the game as it stands, and returns the best result for its settings if that worked.
    std::optional<boum::Score> score();

private:
    void claim(const Path& path);
    void start_file(const Path& path);
    void append(std::string_view line);

    Storage& storage_;
    Warn warn_;
    Path path_;
    std::unique_ptr<Journal> file_; // Null until there is something to save.
    boum::Record record_;
    std::optional<boum::Action> selection_;
    bool unsaved_ = false;
    bool is_last_game_ = false;
    std::shared_ptr<const boum::Network> weights_;
    std::optional<boum::Solver> solver_;
};

} // namespace damier::play
