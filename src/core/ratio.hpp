#pragma once

#include <damier/big_int.hpp>

#include <algorithm>

namespace damier {

/// `part / whole`, even where both are beyond a double's range.
inline double ratio(const BigInt& part, const BigInt& whole) {
    const int excess = std::max(0, whole.bit_width() - 64);
    return (part >> excess).to_double() / (whole >> excess).to_double();
}

/// `number` must not be negative, and `divisor` must be below 2^62.
inline std::int64_t remainder_of(const BigInt& number, std::int64_t divisor) {
    if (const auto small = number.to_int64()) return *small % divisor;
    std::int64_t rest = 0;
    for (int bit = number.bit_width() - 1; bit >= 0; --bit)
        rest = ((2 * rest) + (number.bit(bit) ? 1 : 0)) % divisor;
    return rest;
}

} // namespace damier
