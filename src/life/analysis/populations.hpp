#pragma once

#include "life/objects/orbit.hpp"

#include <map>
#include <span>

namespace damier::life {

/// The population of some objects at any time, as long as they do not meet.
class PopulationCycle {
public:
    explicit PopulationCycle(const Orbits& objects);

    [[nodiscard]] std::int64_t at(std::int64_t time) const;
    /// The least period, or nothing if it is too large to hold.
    [[nodiscard]] std::optional<std::int64_t> period() const;
    /// This many values in a row decide all the others, since it obeys a recurrence of that order.
    [[nodiscard]] std::int64_t order() const;

private:
    /// Whether the population repeats after the product of those factors.
    [[nodiscard]] bool repeats_after(std::span<const std::int64_t> factors) const;

    /// For each period, the total of the objects that have it, by the time within the period.
    std::map<std::int64_t, std::vector<std::int64_t>> totals_;
};

/// A pattern's population at every generation so far, including those that were jumped over.
class PopulationRecord {
public:
    [[nodiscard]] std::int64_t last_time() const { return start_ + std::ssize(recent_) - 1; }
    [[nodiscard]] std::int64_t at(std::int64_t time) const;
    /// The populations since the last jump.
    [[nodiscard]] std::span<const std::int64_t> recent() const { return recent_; }

    /// Adds the next generation's population. One that is too large is recorded as a fixed maximum.
    void add(const BigInt& population);
    /// Adds the generations up to `time`, which follow `cycle`.
    void jump_to(std::int64_t time, PopulationCycle cycle);

    /// The first time from which the record follows `cycle`.
    [[nodiscard]] std::int64_t follows_since(const PopulationCycle& cycle) const;
    /// The first time from which each gain over `period` is the same as the one a period later.
    [[nodiscard]] std::int64_t grows_since(std::int64_t period) const;

private:
    /// Some generations that were stepped, and those that were then jumped over.
    struct Stretch {
        std::vector<std::int64_t> stepped;
        PopulationCycle skipped;
    };

    std::map<std::int64_t, Stretch> earlier_; // Keyed by each stretch's first time.
    std::int64_t start_ = 0;
    std::vector<std::int64_t> recent_;
};

/// From `start` on, each value gains the same in every `period`. The gain may depend on the phase,
/// as it does in a stream of ships whose population varies.
struct LinearTail {
    std::size_t start;
    std::size_t period;
};

/// The longest linear tail that lasts for at least `repeats` periods.
std::optional<LinearTail> linear_tail(std::span<const std::int64_t> values, std::size_t repeats);

} // namespace damier::life
