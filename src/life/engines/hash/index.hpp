#pragma once

#include "core/page_array.hpp"

#include <bit>
#include <cstdint>
#include <functional>

namespace damier::life::hash {

/// Called now and then in long work. It may throw, to stop the work.
using Poll = std::function<void()>;

/// Finds the entries of an array, numbered from 1, by their hashes. It is a flat table of 32-bit
/// slots with linear probing. The bits of a slot that its entry's number cannot need hold more of
/// the hash, so a probe seldom reads an entry that is not the one sought.
class Index {
public:
    Index() { reset(0); }

    /// Forgets everything, and makes room for somewhat more than `entries`.
    void reset(std::size_t entries) {
        const std::size_t size = slots_for(entries);
        slots_ = {}; // First, so that two tables never exist at once.
        slots_ = PageArray<std::uint32_t>(size);
        number_mask_ = static_cast<std::uint32_t>(std::bit_ceil(size) - 1);
        count_ = 0;
    }

    static std::size_t bytes_for(std::size_t entries) {
        return sizeof(std::uint32_t) * slots_for(entries);
    }
    [[nodiscard]] std::size_t bytes() const { return slots_.bytes(); }
    /// The entries from 1 to this are in the table.
    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] bool is_crowded() const { return 3 * count_ > 2 * slots_.size(); }
    [[nodiscard]] bool is_full() const { return 8 * count_ > 7 * slots_.size(); }

    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&slots_[home(hash)]); }

    /// An entry near home whose hash looks like this one, or 0. It has no branch to mispredict.
    [[nodiscard]] std::uint32_t guess(std::uint64_t hash) const {
        constexpr std::size_t near = 4;
        const std::uint32_t* slot = &slots_[std::min(home(hash), slots_.size() - near)];
        std::uint32_t lowest = ~0U;
        for (std::size_t i = 0; i < near; ++i) lowest = std::min(lowest, slot[i] ^ tag(hash));
        return lowest & -static_cast<std::uint32_t>(lowest <= number_mask_);
    }

    /// The entry that `matches`. If there is none, enters and returns the next number.
    template <class Matches> std::uint32_t find_or_add(std::uint64_t hash, Matches matches) {
        std::uint32_t& slot = slots_[probe(hash, matches)];
        if (slot == 0) slot = tag(hash) | static_cast<std::uint32_t>(++count_);
        return slot & number_mask_;
    }

    /// Enters the entries up to `last` that are missing. If `poll` throws, a later call carries on.
    template <class HashOf> void catch_up(std::size_t last, HashOf hash_of, const Poll& poll) {
        constexpr std::size_t ahead = 16;
        while (count_ < last) {
            if (count_ % (1 << 16) == (1 << 16) - 1 && poll) poll();
            if (count_ + ahead <= last) prefetch(hash_of(count_ + ahead));
            find_or_add(hash_of(count_ + 1), [](std::uint32_t) { return false; });
        }
    }

private:
    static std::size_t slots_for(std::size_t entries) { return (entries * 12 / 5) + 256; }

    [[nodiscard]] std::size_t home(std::uint64_t hash) const {
        return ((hash >> 32) * slots_.size()) >> 32;
    }
    [[nodiscard]] std::uint32_t tag(std::uint64_t hash) const {
        return static_cast<std::uint32_t>(hash) & ~number_mask_;
    }

    /// The slot of the entry that `matches`, or the empty one where it would go.
    template <class Matches>
    [[nodiscard]] std::size_t probe(std::uint64_t hash, Matches matches) const {
        for (std::size_t at = home(hash);; at = at + 1 == slots_.size() ? 0 : at + 1) {
            const std::uint32_t number = slots_[at] ^ tag(hash);
            if (slots_[at] == 0 || (number <= number_mask_ && matches(number))) return at;
        }
    }

    PageArray<std::uint32_t> slots_;
    std::uint32_t number_mask_ = 0;
    std::size_t count_ = 0;
};

} // namespace damier::life::hash
