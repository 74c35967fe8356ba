#pragma once

#include "life/engines/engines.hpp"
#include "life/engines/scheduler/trend.hpp"

#include <vector>

namespace damier::life {

/// Even the smallest snapshot takes these seconds.
inline constexpr double cost_of_snapshot = 20e-6;

/// An engine that supports the world, and what has been learned about it.
struct Contender {
    const EngineEntry* entry;
    bool learns;
    double error = 1; ///< The engine turned out this many times slower than its estimate.
    double lost = 0;  ///< Its trials have cost these seconds more than a steady engine would have.
    bool has_stalled = false; ///< Its last trial was slowing down when it ended.
    /// This runs in its place, on its own advice.
    const EngineEntry* deputy = nullptr;
};

/// How far a run has come.
struct RunSoFar {
    double seconds; ///< All the engines together have taken this long.
    double behind;  ///< This many generations are done.
    double ahead;   ///< This many are known to be wanted still.
};

/// Predicts what the rest of a run would cost on each engine.
class Forecast {
public:
    Forecast(Setup setup, std::span<const EngineEntry> table);

    void take_survey(const CellTree& cells);

    [[nodiscard]] bool has_learner() const;
    [[nodiscard]] Cost cost_of(const Contender& contender) const;
    /// The result is in seconds a generation, and is infinite for an engine that learns.
    [[nodiscard]] double pace_of(const Contender& contender) const;
    Contender& best_steady();
    /// The pace of the fastest engine other than `current`.
    [[nodiscard]] double pace_of_best_rival(const Contender& current) const;

    /// The steady engine that is worth moving to for that many generations, if there is one.
    Contender* winning_rival(const Contender& current, double generations);
    /// Whether one would be in a world at rest. If not, a probe of the activity is not worth its
    /// cost.
    bool could_be_beaten(const Contender& current, double generations);

    /// How many seconds that engine's trials may lose, all told.
    [[nodiscard]] double allowance(const Contender& learner, bool is_stalling,
                                   RunSoFar progress) const;

    std::vector<Contender> contenders;
    Survey survey;
    double pace = 0; ///< The best steady engine takes these seconds a generation.
    Trend growth;    ///< This follows that pace as the generations pass.

private:
    Setup setup_;
};

} // namespace damier::life
