#pragma once

#include "core/translate.hpp"

#include <damier/big_int.hpp>

#include <algorithm>
#include <array>
#include <string>

namespace damier::play {

/// How fast Life runs: first more steps a second, and then more generations a step.
class Pace {
public:
    void change(int notches) {
        notch_ = std::clamp(notch_ + notches, 0, rate_count + largest_exponent - 1);
    }

    /// Steps are this many seconds apart.
    [[nodiscard]] double interval() const { return 1.0 / steps_a_second(); }
    [[nodiscard]] BigInt generations_a_step() const { return BigInt(1) << exponent(); }
    [[nodiscard]] std::string to_string() const {
        return exponent() == 0 ? tr("{}/s", steps_a_second())
                               : tr("step 2^{}", std::to_string(exponent()));
    }

    /// Says the same in full, for a screen that has the room.
    [[nodiscard]] std::string spelled_out() const {
        if (exponent() == 0)
            return tr_n("{} generation a second", "{} generations a second", steps_a_second());
        return tr("{} generations a step", exponent() < 20 ? with_commas(generations_a_step())
                                                           : "2^" + std::to_string(exponent()));
    }

private:
    static constexpr std::array rates{1, 2, 5, 10, 20, 30, 60};
    static constexpr int rate_count = rates.size();
    static constexpr int largest_exponent = 64;

    [[nodiscard]] int steps_a_second() const {
        return rates[static_cast<std::size_t>(std::min(notch_, rate_count - 1))];
    }
    [[nodiscard]] int exponent() const { return std::max(0, notch_ - rate_count + 1); }

    int notch_ = 3;
};

} // namespace damier::play
