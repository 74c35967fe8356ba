#include <damier/big_int.hpp>

#include <gmpxx.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <ostream>

namespace damier {

static_assert(sizeof(long) == sizeof(std::int64_t), "GMP's conversions go through long");

struct BigInt::Large {
    mpz_class value;

    static mpz_class of(const BigInt& number) {
        return number.large_ ? number.large_->value : mpz_class(static_cast<long>(number.small_));
    }

    static BigInt wrap(mpz_class value) {
        if (value.fits_slong_p()) return value.get_si();
        BigInt result;
        result.large_ = std::make_shared<const Large>(Large{std::move(value)});
        return result;
    }
};

void BigInt::assign_large(std::uint64_t value) {
    *this = Large::wrap(mpz_class(static_cast<unsigned long>(value)));
}

std::optional<BigInt> BigInt::parse(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
    if (text.empty() || !std::ranges::all_of(text, is_digit)) return std::nullopt;
    const BigInt magnitude = Large::wrap(mpz_class(std::string(text), 10));
    return negative ? -magnitude : magnitude;
}

std::string BigInt::to_string() const {
    return large_ ? large_->value.get_str() : std::to_string(small_);
}

std::optional<std::int64_t> BigInt::to_int64() const {
    return large_ ? std::nullopt : std::optional(small_);
}

double BigInt::to_double() const {
    if (!large_) return static_cast<double>(small_);
    long exponent = 0;
    const double mantissa = mpz_get_d_2exp(&exponent, large_->value.get_mpz_t());
    return std::scalbln(mantissa, exponent);
}

int BigInt::bit_width() const {
    if (large_) return static_cast<int>(mpz_sizeinbase(large_->value.get_mpz_t(), 2));
    const auto bits = static_cast<std::uint64_t>(small_);
    return 64 - std::countl_zero(small_ < 0 ? -bits : bits);
}

bool BigInt::bit(int index) const {
    if (large_) return mpz_tstbit(large_->value.get_mpz_t(), static_cast<mp_bitcnt_t>(index)) != 0;
    return ((small_ >> std::min(index, 63)) & 1) != 0;
}

BigInt operator+(const BigInt& a, const BigInt& b) {
    std::int64_t sum = 0;
    if (!a.large_ && !b.large_ && !__builtin_add_overflow(a.small_, b.small_, &sum)) return sum;
    return BigInt::Large::wrap(BigInt::Large::of(a) + BigInt::Large::of(b));
}

BigInt operator-(const BigInt& a, const BigInt& b) {
    std::int64_t rest = 0;
    if (!a.large_ && !b.large_ && !__builtin_sub_overflow(a.small_, b.small_, &rest)) return rest;
    return BigInt::Large::wrap(BigInt::Large::of(a) - BigInt::Large::of(b));
}

BigInt operator*(const BigInt& a, const BigInt& b) {
    std::int64_t product = 0;
    if (!a.large_ && !b.large_ && !__builtin_mul_overflow(a.small_, b.small_, &product)) {
        return product;
    }
    return BigInt::Large::wrap(BigInt::Large::of(a) * BigInt::Large::of(b));
}

BigInt operator<<(const BigInt& a, int bits) {
    if (bits < 63) return a * (std::int64_t{1} << bits);
    return BigInt::Large::wrap(BigInt::Large::of(a) << static_cast<mp_bitcnt_t>(bits));
}

BigInt operator>>(const BigInt& a, int bits) {
    if (!a.large_) return a.small_ >> std::min(bits, 63);
    return BigInt::Large::wrap(a.large_->value >> static_cast<mp_bitcnt_t>(bits));
}

std::strong_ordering operator<=>(const BigInt& a, const BigInt& b) {
    if (!a.large_ && !b.large_) return a.small_ <=> b.small_;
    return cmp(BigInt::Large::of(a), BigInt::Large::of(b)) <=> 0;
}

std::ostream& operator<<(std::ostream& out, const BigInt& value) {
    return out << value.to_string();
}

} // namespace damier
