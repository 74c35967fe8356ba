#pragma once

#include "life/rules/neighbourhood.hpp"

#include <array>
#include <cstdint>

namespace damier::life::circuit {

/// A wire's value in each of the 512 neighbourhoods. Unlike RuleTable it shows its words, which
/// the search for a circuit needs for speed.
struct Truth {
    static constexpr std::size_t size = neighbourhoods / 64;
    alignas(16) std::array<std::uint64_t, size> words{};

    template <class Predicate> static Truth of(Predicate holds) {
        Truth truth;
        for (unsigned cells = 0; cells < neighbourhoods; ++cells)
            truth.words[cells / 64] |= std::uint64_t{holds(cells)} << (cells % 64);
        return truth;
    }

    friend Truth operator&(Truth a, const Truth& b) {
        for (std::size_t i = 0; i < size; ++i) a.words[i] &= b.words[i];
        return a;
    }
    friend Truth operator|(Truth a, const Truth& b) {
        for (std::size_t i = 0; i < size; ++i) a.words[i] |= b.words[i];
        return a;
    }
    friend Truth operator^(Truth a, const Truth& b) {
        for (std::size_t i = 0; i < size; ++i) a.words[i] ^= b.words[i];
        return a;
    }
    Truth operator~() const { return flipped_if(true); }

    [[nodiscard]] Truth flipped_if(bool flip) const {
        Truth result;
        for (std::size_t i = 0; i < size; ++i) result.words[i] = words[i] ^ -std::uint64_t{flip};
        return result;
    }

    [[nodiscard]] bool none() const {
        std::uint64_t any = 0;
        for (const std::uint64_t word : words) any |= word;
        return any == 0;
    }

    /// Adds within bytes across all the words, since baseline x86-64 has no popcount instruction.
    [[nodiscard]] unsigned count() const {
        std::uint64_t bytes = 0;
        for (std::uint64_t word : words) {
            word -= (word >> 1) & 0x5555555555555555;
            word = (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333);
            bytes += (word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F;
        }
        const std::uint64_t pairs = (bytes + (bytes >> 8)) & 0x00FF00FF00FF00FF;
        return static_cast<unsigned>((pairs * 0x0001000100010001) >> 48);
    }
};

/// Where a wire must be 1 and where it must be 0. Elsewhere it may be either.
struct Goal {
    Truth on;
    Truth off;

    static Goal of(const Truth& value, const Truth& care) { return {value & care, ~value & care}; }

    [[nodiscard]] Truth care() const { return on | off; }
    [[nodiscard]] Goal within(const Truth& part) const { return {on & part, off & part}; }
    /// The goal of a wire that will be combined with `other` by exclusive-or.
    [[nodiscard]] Goal xored(const Truth& other) const { return of(on ^ other, care()); }
    [[nodiscard]] Goal inverted_if(bool invert) const { return invert ? Goal{off, on} : *this; }
};

} // namespace damier::life::circuit
