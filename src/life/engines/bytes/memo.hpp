#pragma once

#include "life/rules/laws.hpp"

#include <cstring>
#include <utility>

namespace damier::life::bytes {

/// Remembers a transition's answers. A pattern meets few of the surroundings that its rule allows,
/// so this is far smaller than a whole table, and needs no time to build.
class TransitionMemo {
public:
    explicit TransitionMemo(const Transition& transition);

    /// Steps `count` cells of one row. Rows are `stride` apart.
    void step(const State* cells, std::size_t stride, std::size_t count, State* next) {
        const std::array masks = masks_;
        const Entry* entries = entries_.data();
        int shift = shift_;
        const auto key_at = [&](std::size_t x) {
            const State* const left = cells + x - 1;
            return std::pair((three_at(left - stride) & masks[0]) |
                                 (std::uint64_t{three_at(left) & masks[1]} << 32),
                             three_at(left + stride) & masks[2]);
        };
        // A large memo misses the cache, and the branch below would make each miss wait its turn.
        for (std::size_t x = 0; entries_.size() > most_cached_entries && x < count; ++x) {
            const auto [upper, lower] = key_at(x);
            __builtin_prefetch(&entries[hash_of(upper, lower) >> shift]);
        }
        for (std::size_t x = 0; x < count; ++x) {
            const auto [upper, lower] = key_at(x);
            const Entry& entry = entries[hash_of(upper, lower) >> shift];
            if (entry.upper == upper && entry.lower == lower) [[likely]] {
                next[x] = entry.next;
                continue;
            }
            next[x] = learn(upper, lower);
            entries = entries_.data();
            shift = shift_;
        }
    }

private:
    static constexpr std::size_t most_cached_entries = 1 << 14;

    /// Each row uses three bytes of four. An entry of zeros is valid, as empty space stays empty.
    struct Entry {
        std::uint64_t upper;
        std::uint32_t lower;
        State next;
    };

    static std::uint32_t three_at(const State* cells) {
        std::uint32_t word = 0;
        std::memcpy(&word, cells, sizeof word);
        return word;
    }
    static std::uint64_t hash_of(std::uint64_t upper, std::uint32_t lower) {
        return (upper * 0x9E3779B97F4A7C15U) + (lower * 0xC2B2AE3D27D4EB4FU);
    }

    State learn(std::uint64_t upper, std::uint32_t lower);
    void grow();

    const Transition& transition_;
    std::array<std::uint32_t, 3> masks_{}; // The cells of each row that matter.
    std::vector<Entry> entries_;
    int shift_;
    std::size_t misses_ = 0;
};

} // namespace damier::life::bytes
