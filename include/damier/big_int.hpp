#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace damier {

/// A signed integer of any size, for generations, populations and coordinates.
/// Values that fit in 64 bits allocate nothing.
class BigInt {
public:
    /// Zero.
    BigInt() = default;

    /// Converts from any built-in integer, without loss.
    template <std::integral Integer> BigInt(Integer value) {
        if (std::in_range<std::int64_t>(+value)) {
            small_ = static_cast<std::int64_t>(value);
        } else {
            assign_large(static_cast<std::uint64_t>(value));
        }
    }

    /// Reads decimal digits after an optional sign. Gives nothing for any other text.
    static std::optional<BigInt> parse(std::string_view text);

    /// The value in decimal.
    [[nodiscard]] std::string to_string() const;
    /// The value, if it fits.
    [[nodiscard]] std::optional<std::int64_t> to_int64() const;
    /// A nearby double; infinite beyond a double's range.
    [[nodiscard]] double to_double() const;
    /// How many bits the absolute value takes; 0 for zero.
    [[nodiscard]] int bit_width() const;
    /// Bit `index` (0 or more) of the two's complement form.
    [[nodiscard]] bool bit(int index) const;

    /// @name Exact arithmetic
    /// @{

    /// The result is exact. Shift counts are 0 or more, and `>>` rounds down.
    friend BigInt operator+(const BigInt& a, const BigInt& b);
    friend BigInt operator-(const BigInt& a, const BigInt& b);
    friend BigInt operator*(const BigInt& a, const BigInt& b);
    friend BigInt operator<<(const BigInt& a, int bits);
    friend BigInt operator>>(const BigInt& a, int bits);
    BigInt operator-() const { return BigInt() - *this; }
    BigInt& operator+=(const BigInt& other) { return *this = *this + other; }
    BigInt& operator-=(const BigInt& other) { return *this = *this - other; }
    /// @}

    /// Orders by value.
    friend std::strong_ordering operator<=>(const BigInt& a, const BigInt& b);
    /// Compares by value.
    friend bool operator==(const BigInt& a, const BigInt& b) { return std::is_eq(a <=> b); }
    /// Writes the value in decimal.
    friend std::ostream& operator<<(std::ostream& out, const BigInt& value);

private:
    struct Large;
    void assign_large(std::uint64_t value);

    std::int64_t small_ = 0;
    std::shared_ptr<const Large> large_; // Set only when the value does not fit small_.
};

} // namespace damier
