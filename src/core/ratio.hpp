#pragma once

#include <damier/big_int.hpp>

#include <algorithm>

namespace damier {

/// `part / whole`, even where both are beyond a double's range.
inline double ratio(const BigInt& part, const BigInt& whole) {
    const int excess = std::max(0, whole.bit_width() - 64);
    return (part >> excess).to_double() / (whole >> excess).to_double();
}

} // namespace damier
