#pragma once

#include <algorithm>
#include <exception>
#include <limits>

namespace damier::life {

/// Rations the work on lists of cells that goes into attempts at a proof. That work is far slower
/// than an engine's, and a hopeless pattern could take any amount of it. It is counted and never
/// timed, so that a finding is the same on every machine.
class Allowance {
public:
    /// Adds a share of an engine's step of that many cells, until a few seconds' worth is earned.
    void earn(double cells) {
        constexpr double share = 1.0 / 16;
        constexpr double most = 80e6;
        earned_ = std::min(most, earned_ + (share * cells));
    }

    /// Returns the result of `work`, or an empty one if it takes over half of the allowance left.
    template <class Work> auto attempt(Work work) -> decltype(work()) {
        ceiling_ = (spent_ + earned_) / 2;
        try {
            auto result = work();
            ceiling_ = unlimited;
            return result;
        } catch (const Exhausted&) {
            ceiling_ = unlimited;
            return {};
        }
    }

    /// Counts work, and ends the attempt under way if that is too much.
    void spend(double work) {
        spent_ += work;
        if (spent_ > ceiling_) throw Exhausted();
    }

private:
    struct Exhausted : std::exception {};
    static constexpr double unlimited = std::numeric_limits<double>::infinity();

    double earned_ = 8e6; // The first allowance is about a third of a second.
    double spent_ = 0;
    double ceiling_ = unlimited;
};

} // namespace damier::life
