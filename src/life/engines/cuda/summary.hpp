#pragma once

#include "core/geometry.hpp"

namespace damier::life::cuda {

/// How many live cells there are and where, counted from the world's corner.
struct Summary {
    std::int64_t population = 0;
    std::int64_t left = coordinate_limit;
    std::int64_t top = coordinate_limit;
    std::int64_t right = 0;  ///< One past the last column.
    std::int64_t bottom = 0; ///< One past the last row.

    constexpr void add(const Summary& other) {
        population += other.population;
        left = std::min(left, other.left);
        top = std::min(top, other.top);
        right = std::max(right, other.right);
        bottom = std::max(bottom, other.bottom);
    }
};

} // namespace damier::life::cuda
