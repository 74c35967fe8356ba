#pragma once

#include <damier/boum.hpp>

namespace damier::boum {

struct Settings {
    Rules rules;
    int width = 4;
    int height = 4;
    friend bool operator==(const Settings&, const Settings&) = default;
};

struct Round {
    std::vector<Spawn> spawns;
    std::vector<Phase> phases;
};

/// What appears at the given turn of a round. It depends on nothing but the arguments, so that
/// neither undoing nor reloading can change it. Records rely on these values never changing.
Spawn draw_spawn(const Rules& rules, const Position& position, std::uint64_t seed,
                 std::size_t round, std::size_t turn);

/// A game in progress: the rules, with a seed in the part of chance.
class Game {
public:
    Game(const Settings& settings, std::uint64_t seed);

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    [[nodiscard]] const Spawn& first_spawn() const { return first_spawn_; }
    [[nodiscard]] const Position& position() const { return position_; }
    /// Never `spawn`.
    [[nodiscard]] Status status() const { return status_; }
    [[nodiscard]] std::size_t rounds() const { return actions_.size(); }
    /// Whether undo or a hint was ever used.
    [[nodiscard]] bool assisted() const { return assisted_; }

    /// Nothing if the game is over or the action would change nothing.
    std::optional<Round> play(Action action);
    /// False if no round has been played.
    bool undo();
    void note_hint() { assisted_ = true; }

private:
    /// Undoing replays from the last kept position, so that long games on large boards stay small.
    static constexpr std::size_t rounds_between_kept = 32;

    Settings settings_;
    std::uint64_t seed_;
    Position position_;
    Spawn first_spawn_;
    Status status_ = Status::playing;
    bool assisted_ = false;
    std::vector<Action> actions_;
    std::vector<Position> kept_;
};

} // namespace damier::boum
