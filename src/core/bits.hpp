#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>

// Rows of cells are arrays of 64-bit words, with the leftmost cell in bit 0 of the first word.

namespace damier {

template <std::unsigned_integral Count> constexpr Count words_for(Count bits) {
    return (bits + 63) / 64;
}

/// `count` ones, from 0 to 64.
constexpr std::uint64_t low_bits(std::size_t count) {
    return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

/// std::popcount, without the library call that it costs on baseline x86-64.
constexpr std::uint64_t count_ones(std::uint64_t word) {
    word -= (word >> 1) & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + ((word >> 2) & 0x3333333333333333U);
    // Shifts rather than a multiplication, which baseline vectors lack.
    word = (word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FU;
    word += word >> 8;
    word += word >> 16;
    return (word + (word >> 32)) & 0x7F;
}

constexpr std::uint64_t reverse_bits(std::uint64_t word) {
    word = ((word >> 1) & 0x5555555555555555U) | ((word & 0x5555555555555555U) << 1);
    word = ((word >> 2) & 0x3333333333333333U) | ((word & 0x3333333333333333U) << 2);
    word = ((word >> 4) & 0x0F0F0F0F0F0F0F0FU) | ((word & 0x0F0F0F0F0F0F0F0FU) << 4);
    return __builtin_bswap64(word);
}

/// Trades the rows of a square of bits for its columns: first its off-diagonal quarters, then those
/// of each quarter, and so on.
constexpr void transpose_bits(std::span<std::uint64_t, 64> rows) {
    std::uint64_t low = 0xFFFFFFFF;
    for (std::size_t half = 32; half > 0; half /= 2, low ^= low << half) {
        for (std::size_t first = 0; first < 64; first += 2 * half) {
            for (std::size_t row = first; row < first + half; ++row) {
                const std::uint64_t difference = ((rows[row] >> half) ^ rows[row + half]) & low;
                rows[row] ^= difference << half;
                rows[row + half] ^= difference;
            }
        }
    }
}

constexpr bool get_bit(const std::uint64_t* row, std::size_t index) {
    return ((row[index / 64] >> (index % 64)) & 1) != 0;
}

constexpr void set_bit(std::uint64_t* row, std::size_t index, bool value) {
    const std::uint64_t bit = std::uint64_t{1} << (index % 64);
    row[index / 64] = (row[index / 64] & ~bit) | (value ? bit : 0);
}

/// `count` bits, from 1 to 64. Reads no word beyond those that hold them.
constexpr std::uint64_t get_bits(const std::uint64_t* row, std::size_t start, std::size_t count) {
    const std::size_t offset = start % 64;
    std::uint64_t bits = row[start / 64] >> offset;
    if (offset != 0 && offset + count > 64) bits |= row[(start / 64) + 1] << (64 - offset);
    return bits & low_bits(count);
}

/// Copies `count` bits between rows that do not overlap. A null `from` stands for zeros.
inline void copy_bits(std::uint64_t* to, std::size_t to_start, const std::uint64_t* from,
                      std::size_t from_start, std::size_t count) {
    while (count > 0) {
        const std::size_t offset = to_start % 64;
        std::size_t taken = std::min(count, 64 - offset);
        std::uint64_t* word = to + (to_start / 64);
        if (from != nullptr && taken == 64 && from_start % 64 == 0) {
            taken = count / 64 * 64;
            std::copy_n(from + (from_start / 64), count / 64, word);
        } else {
            const std::uint64_t bits = from != nullptr ? get_bits(from, from_start, taken) : 0;
            *word = (*word & ~(low_bits(taken) << offset)) | (bits << offset);
        }
        to_start += taken;
        from_start += taken;
        count -= taken;
    }
}

} // namespace damier
