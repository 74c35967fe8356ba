#pragma once

#include "boum/solver/network.hpp"
#include "boum/solver/search.hpp"

namespace damier::boum {

/// Chooses moves. It is given the position alone, and so cannot know what will appear.
class Solver {
public:
    /// @requires `weights` are null, or outlive the solver.
    /// @assigns The new solver.
    /// @ensures It judges by `weights` where they suit the settings, else by built-in ones that do,
    /// else by the heuristic.
    explicit Solver(const Settings& settings, const Network* weights = nullptr,
                    Clock clock = real_clock());

    /// @requires The position has the size of the settings. No fuse is 0, or it throws Error.
    /// @assigns Its table of values, and whatever `carry_on` does.
    /// @ensures One of legal_actions(), or nothing if there is none. If `carry_on` says no, it
    /// answers with the best so far.
    std::optional<Action> choose(const Position& position, const Effort& effort,
                                 const CarryOn& carry_on = {});

private:
    Clock clock_;
    Rules rules_;
    const Network* network_;         // Null if none suits the settings.
    const Network* later_ = nullptr; // Takes over after network_'s target, if play goes on.
    SpawnOdds odds_;
    TranspositionTable table_;
};

} // namespace damier::boum
