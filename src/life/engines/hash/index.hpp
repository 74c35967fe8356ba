#pragma once

#include "core/page_array.hpp"
#include "life/engines/hash/rounds.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace damier::life::hash {

/// Reads a word that threads share. The entry that it names can then be read too.
inline std::uint32_t read_shared(std::uint32_t& word) {
    return std::atomic_ref(word).load(std::memory_order_acquire);
}

inline void write_shared(std::uint32_t& word, std::uint32_t value) {
    std::atomic_ref(word).store(value, std::memory_order_release);
}

/// Finds the entries of an array, numbered from 1, by their hashes. It is a flat table of 32-bit
/// slots with linear probing. The bits of a slot that its entry's number cannot need hold more of
/// the hash, so a probe seldom reads an entry that is not the one sought. A slot is written once,
/// so threads can find and add entries at the same time, without locks.
class Index {
public:
    /// Empties the index, and makes room for somewhat more than `entries`. catch_up() must then
    /// enter the numbers below `end`.
    void reset(std::size_t entries, std::size_t end) {
        const std::size_t size = slots_for(entries);
        slots_ = {}; // The old table is freed first, so that two never exist at once.
        slots_ = PageArray<std::uint32_t>(size);
        number_mask_ = static_cast<std::uint32_t>(std::bit_ceil(size) - 1);
        slots_touched_ = 0;
        missing_from_ = 1;
        missing_to_ = end;
    }

    static std::size_t bytes_for(std::size_t entries) {
        return sizeof(std::uint32_t) * slots_for(entries);
    }
    [[nodiscard]] std::size_t bytes() const { return slots_.bytes(); }
    /// With more entries than this, probes grow long.
    [[nodiscard]] std::size_t comfortable_count() const { return slots_.size() * 2 / 3; }
    [[nodiscard]] std::size_t highest_count() const { return slots_.size() * 7 / 8; }

    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&slots_[home(hash)]); }

    /// A nearby entry whose tag matches `hash`, or 0. The search has no branch to mispredict.
    [[nodiscard]] std::uint32_t guess(std::uint64_t hash) {
        constexpr std::size_t near = 4;
        std::uint32_t* slot = &slots_[std::min(home(hash), slots_.size() - near)];
        const std::uint32_t sought = tag(hash);
        std::uint32_t lowest = ~0U;
        for (std::size_t i = 0; i < near; ++i)
            lowest = std::min(lowest, read_shared(slot[i]) ^ sought);
        return lowest & -static_cast<std::uint32_t>(lowest <= number_mask_);
    }

    /// The entry that `matches`. If there is none, enters the number that `make` returns. Where
    /// the index is `shared`, another thread may be first, and `make` may be called again.
    template <class Matches, class Make>
    std::uint32_t find_or_add(std::uint64_t hash, bool shared, Matches matches, Make make) {
        const std::uint32_t sought = tag(hash);
        for (std::size_t at = home(hash);; at = at + 1 == slots_.size() ? 0 : at + 1) {
            std::uint32_t slot = read_shared(slots_[at]);
            if (slot == 0) {
                const std::uint32_t made = make();
                if (!shared) {
                    slots_[at] = sought | made;
                    return made;
                }
                if (std::atomic_ref(slots_[at]).compare_exchange_strong(slot, sought | made))
                    return made;
            }
            const std::uint32_t number = slot ^ sought;
            if (number <= number_mask_ && matches(number)) return number;
        }
    }

    /// Enters the numbers that are missing since reset(), except blank entries. If it is stopped, a
    /// later call carries on.
    template <class HashOf, class IsBlank>
    void catch_up(const Rounds& rounds, HashOf hash_of, IsBlank is_blank) {
        if (missing_from_ >= missing_to_) return;
        touch_pages(rounds);
        const bool shared = rounds.is_shared();
        // A piece takes some tens of microseconds.
        rounds.run(missing_from_, missing_to_, 4096, [&](std::size_t from, std::size_t to) {
            constexpr std::size_t ahead = 16;
            std::array<std::uint64_t, ahead> hashes{};
            for (std::size_t next = from; next < to + ahead; ++next) {
                std::uint64_t& hash = hashes[next % ahead];
                if (const auto number = static_cast<std::uint32_t>(next - ahead);
                    next >= from + ahead && !is_blank(number)) {
                    find_or_add(
                        hash, shared, [](std::uint32_t) { return false; }, [&] { return number; });
                }
                if (next >= to) continue;
                hash = hash_of(static_cast<std::uint32_t>(next));
                prefetch(hash);
            }
        });
    }

private:
    /// A fuller index would save memory but be slower: its cache misses are over half of a run.
    static std::size_t slots_for(std::size_t entries) { return (entries * 12 / 5) + 256; }

    [[nodiscard]] std::size_t home(std::uint64_t hash) const {
        return ((hash >> 32) * slots_.size()) >> 32;
    }
    [[nodiscard]] std::uint32_t tag(std::uint64_t hash) const {
        return static_cast<std::uint32_t>(hash) & ~number_mask_;
    }

    /// Writes to each page. If that were left to the probes, every page would fault twice, to be
    /// read and to be written, and all of them in the first round.
    void touch_pages(const Rounds& rounds) {
        constexpr std::size_t page = (4 << 10) / sizeof(std::uint32_t);
        constexpr std::size_t huge_page = 512 * page;
        rounds.run(slots_touched_, slots_.size(), huge_page, [&](std::size_t at, std::size_t to) {
            for (; at < to; at += page) slots_[at] = 0;
        });
    }

    PageArray<std::uint32_t> slots_;
    std::uint32_t number_mask_ = 0;
    std::size_t slots_touched_ = 0;
    std::size_t missing_from_ = 0;
    std::size_t missing_to_ = 0;
};

} // namespace damier::life::hash
