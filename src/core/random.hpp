#pragma once

#include <cstdint>

namespace damier {

/// The SplitMix64 finaliser: a bijection in which every input bit affects every output bit.
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31);
}

/// Random bits as a function of a seed and a position, so that any part of a sequence can be made
/// on its own and is the same on every platform. Users store seeds: the values must never change.
class RandomSequence {
public:
    explicit constexpr RandomSequence(std::uint64_t seed) : key_(scramble(seed)) {}

    [[nodiscard]] constexpr std::uint64_t word(std::uint64_t position) const {
        return scramble(key_ + ((position + 1) * 0x9E3779B97F4A7C15U));
    }

    /// A number in [0, bound). The bias, at most bound / 2^64, is too small to observe.
    [[nodiscard]] constexpr std::uint64_t below(std::uint64_t bound, std::uint64_t position) const {
        return word(position) % bound;
    }

private:
    std::uint64_t key_;
};

/// A seed from the system's entropy, short enough to retype.
std::uint64_t fresh_seed();

} // namespace damier
