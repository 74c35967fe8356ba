#pragma once

#include "boum/solver/network.hpp"
#include "boum/solver/search.hpp"

namespace damier::boum {

/// How long to think about a move.
struct Effort {
    double seconds = 0.05;
    /// If set, exactly this many moves ahead, however long that takes; the answer is then
    /// repeatable.
    std::optional<int> depth{};
};

/// Chooses moves. It is given the position alone, and so cannot know what will appear.
class Solver {
public:
    /// `weights` replace the built-in ones where they suit the settings, and must outlive the
    /// solver.
    explicit Solver(const Settings& settings, const Network* weights = nullptr);

    /// One of legal_actions(), or nothing if there is none. Throws Error while a fuse is 0.
    std::optional<Action> choose(const Position& position, const Effort& effort);

private:
    Rules rules_;
    const Network* network_; // Null if none suits the settings.
    SpawnOdds odds_;
    TranspositionTable table_;
};

} // namespace damier::boum
