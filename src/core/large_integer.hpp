#pragma once

// The library behind BigInt. WebAssembly has no GMP, and Boost's is all headers.

#ifdef __EMSCRIPTEN__
#include <boost/multiprecision/cpp_int.hpp>
#else
#include <gmpxx.h>
#endif

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>

namespace damier::large {

#ifdef __EMSCRIPTEN__

using Integer = boost::multiprecision::cpp_int;

inline std::optional<std::int64_t> to_int64(const Integer& value) {
    if (value < INT64_MIN || value > INT64_MAX) return std::nullopt;
    return static_cast<std::int64_t>(value);
}

inline Integer from_digits(std::string digits) {
    // A leading zero would mean octal.
    digits.erase(0, digits.find_first_not_of('0'));
    return Integer(digits);
}

inline std::string to_digits(const Integer& value) { return value.str(); }
inline double to_double(const Integer& value) { return static_cast<double>(value); }
inline int bit_width(const Integer& value) { return static_cast<int>(msb(abs(value))) + 1; }

inline bool bit(const Integer& value, unsigned index) {
    return value < 0 ? !bit_test(Integer(-value - 1), index) : bit_test(value, index);
}

#else

static_assert(sizeof(long) == sizeof(std::int64_t), "GMP's conversions go through long");

using Integer = mpz_class;

inline std::optional<std::int64_t> to_int64(const Integer& value) {
    return value.fits_slong_p() ? std::optional(value.get_si()) : std::nullopt;
}

inline Integer from_digits(const std::string& digits) { return Integer(digits, 10); }
inline std::string to_digits(const Integer& value) { return value.get_str(); }

inline double to_double(const Integer& value) {
    long exponent = 0;
    const double mantissa = mpz_get_d_2exp(&exponent, value.get_mpz_t());
    return std::scalbln(mantissa, exponent);
}

inline int bit_width(const Integer& value) {
    return static_cast<int>(mpz_sizeinbase(value.get_mpz_t(), 2));
}

inline bool bit(const Integer& value, unsigned index) {
    return mpz_tstbit(value.get_mpz_t(), index) != 0;
}

#endif

} // namespace damier::large
