#include <damier/big_int.hpp>

#include "core/large_integer.hpp"

#include <algorithm>
#include <bit>
#include <ostream>

namespace damier {

struct BigInt::Large {
    large::Integer value;

    static large::Integer of(const BigInt& number) {
        return number.large_ ? number.large_->value : large::Integer(number.small_);
    }

    static BigInt wrap(large::Integer value) {
        if (const auto small = large::to_int64(value)) return *small;
        BigInt result;
        result.large_ = std::make_shared<const Large>(Large{std::move(value)});
        return result;
    }
};

void BigInt::assign_large(std::uint64_t value) { *this = Large::wrap(large::Integer(value)); }

std::optional<BigInt> BigInt::parse(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
    if (text.empty() || !std::ranges::all_of(text, is_digit)) return std::nullopt;
    const BigInt magnitude = Large::wrap(large::from_digits(std::string(text)));
    return negative ? -magnitude : magnitude;
}

std::string BigInt::to_string() const {
    return large_ ? large::to_digits(large_->value) : std::to_string(small_);
}

std::optional<std::int64_t> BigInt::to_int64() const {
    return large_ ? std::nullopt : std::optional(small_);
}

double BigInt::to_double() const {
    return large_ ? large::to_double(large_->value) : static_cast<double>(small_);
}

int BigInt::bit_width() const {
    if (large_) return large::bit_width(large_->value);
    const auto bits = static_cast<std::uint64_t>(small_);
    return 64 - std::countl_zero(small_ < 0 ? -bits : bits);
}

bool BigInt::bit(int index) const {
    if (large_) return large::bit(large_->value, static_cast<unsigned>(index));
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
    return BigInt::Large::wrap(BigInt::Large::of(a) << static_cast<unsigned>(bits));
}

BigInt operator>>(const BigInt& a, int bits) {
    if (!a.large_) return a.small_ >> std::min(bits, 63);
    return BigInt::Large::wrap(a.large_->value >> static_cast<unsigned>(bits));
}

std::strong_ordering operator<=>(const BigInt& a, const BigInt& b) {
    if (!a.large_ && !b.large_) return a.small_ <=> b.small_;
    const large::Integer left = BigInt::Large::of(a);
    const large::Integer right = BigInt::Large::of(b);
    return static_cast<int>(left > right) <=> static_cast<int>(left < right);
}

std::ostream& operator<<(std::ostream& out, const BigInt& value) {
    return out << value.to_string();
}

} // namespace damier
