#pragma once

#include "life/analysis/runner.hpp"

#include <span>

// A pattern that spreads never repeats, but its population may still follow a law. One is guessed
// from the populations so far, and then tried on jumps far into the future.

namespace damier::life {

/// From `start` on, each value gains the same in every `period`. The gain may depend on the phase,
/// as it does in a stream of ships whose population varies.
struct LinearTail {
    std::size_t start;
    std::size_t period;
};

/// The longest that lasts for at least that many periods.
std::optional<LinearTail> linear_tail(std::span<const BigInt> values, std::size_t repeats);

/// `settles` or `grows`, given the population at every generation from the origin on.
std::optional<Analysis> find_trend(const Runner& runner, std::span<const BigInt> populations);

/// Whether a large population has just grown faster than a gun's could, and is still doing so at
/// the search's limit. Stepping through such a pattern would take hours, and find nothing.
class ExplosionCheck {
public:
    bool explodes(Runner& runner, std::span<const BigInt> populations);

private:
    bool looked_ahead_ = false;
};

} // namespace damier::life
