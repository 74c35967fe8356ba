#pragma once

#include <damier/pattern.hpp>

#include <vector>

namespace damier::verdicts {

/// The moves in time and space under which a world's laws stay the same. Only those make a cycle.
class Symmetries {
public:
    explicit Symmetries(const World& world);

    /// It is 2 where odd and even generations follow different laws, and otherwise 1.
    [[nodiscard]] std::int64_t tick() const { return tick_; }
    [[nodiscard]] bool allow(std::int64_t generations, Point shift) const;
    /// The period divided by each of its primes, where that leaves whole ticks. Any shorter period
    /// divides one of these.
    [[nodiscard]] std::vector<std::int64_t> fractions_of(std::int64_t period) const;

private:
    World world_;
    std::int64_t tick_;
};

bool has_hashlife(const World& world);

/// The cells that an analysis counts, under a rule that leaves no trails. A pattern under a History
/// or Super rule keeps its live cells and its walls, and any other stays as it is.
Pattern without_trails(const Pattern& pattern);

} // namespace damier::verdicts
