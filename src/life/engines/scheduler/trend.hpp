#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace damier::life {

/// Follows a quantity y as x grows, and tells which power of x it has lately been growing as.
class Trend {
public:
    void note(double x, double y) {
        if (x <= 0 || y <= 0) return;
        if (x >= 2 * samples_[1].x) samples_ = {samples_[1], {x, y}};
        // The older sample is at least a doubling away, so that noise counts for little.
        if (const auto [old_x, old_y] = samples_[0]; old_x > 0)
            power_ = std::log(y / old_y) / std::log(x / old_x);
    }

    /// The result is `otherwise` until x has doubled.
    [[nodiscard]] double power(double otherwise) const {
        return samples_[0].x > 0 ? power_ : otherwise;
    }

private:
    struct Sample {
        double x = 0;
        double y = 0;
    };

    std::array<Sample, 2> samples_{};
    double power_ = 0;
};

} // namespace damier::life
