#pragma once

#include "life/analysis/runner.hpp"

// Exact cycles, in constant memory: one state is kept and later ones are compared with it, as in
// Brent's method. Whether a state is on the cycle never changes back, so bisection finds the delay.

namespace damier::life {

/// Some cells come back after `period` generations, moved by `shift`.
struct Recurrence {
    std::int64_t period;
    Point shift;
};

/// A state to recognise again, perhaps moved along an infinite side of its world.
class Landmark {
public:
    explicit Landmark(const Game& game);

    [[nodiscard]] const Pattern& pattern() const { return pattern_; }
    /// How far the state has moved, if `game`, which has `population`, is in it.
    [[nodiscard]] std::optional<Point> seen_in(const Game& game, const BigInt& population) const;

private:
    Pattern pattern_;
    BigInt population_;
    std::optional<Bounds> bounds_;
};

/// The finding for a cycle that starts at `delay` with that population, which may be 0.
Analysis cycle_from(std::int64_t delay, BigInt population, Recurrence recurrence);

/// The finding for a cycle whose delay is not yet known, given how `landmark` first comes back.
Analysis measure_cycle(const Runner& runner, const Landmark& landmark, Recurrence recurrence);

/// The cycle that `last` is on, if it occurred before. This finds the periods that are too long
/// for the spacing of the landmarks. It looks only at the times that `may_match`.
std::optional<Analysis> cycle_ending_at(const Runner& runner, const Game& last,
                                        const std::function<bool(std::int64_t time)>& may_match);

} // namespace damier::life
