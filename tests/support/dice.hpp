#pragma once

#include "core/random.hpp"

#include <vector>

namespace damier::test {

/// Seeded choices for property tests.
class Dice {
public:
    explicit Dice(int seed) : random_(static_cast<std::uint64_t>(seed)) {}

    /// Both ends included.
    int between(int low, int high) {
        return low +
               static_cast<int>(random_.below(static_cast<unsigned>(high - low) + 1U, position_++));
    }
    bool one_in(int count) { return between(1, count) == 1; }
    template <class T> T pick(const std::vector<T>& choices) {
        return choices[random_.below(choices.size(), position_++)];
    }

private:
    RandomSequence random_;
    std::uint64_t position_ = 0;
};

} // namespace damier::test
