#pragma once

#include "life/engines/scheduler/forecast.hpp"
#include "life/engines/scheduler/timed_engine.hpp"

namespace damier::life {

/// Keeps the accounts of an engine that learns, from when it takes the cells until it gives them
/// up.
class TrialAccount {
public:
    explicit TrialAccount(const Contender& learner)
        : lost_(learner.lost), has_stalled_before_(learner.has_stalled) {}

    /// Takes the lap so far, which counts the finished part of a jump.
    void observe(Lap lap) {
        seconds_ = lap.seconds;
        generations_ = std::max(generations_, lap.generations);
        progress_.note(seconds_, std::max(1.0, generations_));
    }

    /// How many seconds the engine is behind a steady one that has that pace.
    [[nodiscard]] double lost(double pace) const {
        return std::max(0.0, lost_ + (seconds_ - settled_.seconds) -
                                 ((generations_ - settled_.generations) * pace));
    }

    /// Closes the account so far. Time that the engine gained earlier does not excuse a later loss.
    void settle(double pace) {
        lost_ = lost(pace);
        settled_ = {seconds_, generations_};
    }

    /// An engine that is learning speeds up. Under an explosive rule, or when its memory is full,
    /// twice the time brings it much less than twice as far. One that is far behind a steady engine
    /// of that pace, or that has stalled before, must be speeding up already.
    [[nodiscard]] bool is_stalling(double pace) const {
        const bool is_in_doubt = has_stalled_before_ || seconds_ > 4 * generations_ * pace;
        return progress_.power(2) < (is_in_doubt ? 1.15 : 0.6);
    }

private:
    double lost_;
    bool has_stalled_before_;
    double seconds_ = 0;
    double generations_ = 0;
    Lap settled_;
    Trend progress_;
};

} // namespace damier::life
