#pragma once

#include "core/page_array.hpp"

#include <atomic>

namespace damier::life::searching {

/// Remembers the states that some walk has entered, by a 64-bit hash, so that no other enters them.
/// A newer state may push out an older one, which only costs time. Threads share it without locks.
class SeenStates {
public:
    explicit SeenStates(std::uint64_t most_bytes) : most_bytes_(most_bytes), slots_(1U << 12) {}

    /// Returns false if the state was there already.
    bool insert(std::uint64_t hash) {
        const std::atomic_ref slot(slots_[hash & (slots_.size() - 1)]);
        if (slot.load(std::memory_order_relaxed) == hash) return false;
        slot.store(hash, std::memory_order_relaxed);
        return true;
    }

    /// Grows to suit that many states, if it may. No other thread may be using it.
    void make_room_for(std::uint64_t states) {
        if (states < slots_.size() / 2 || 5 * slots_.bytes() > most_bytes_) return;
        PageArray<std::uint64_t> larger(4 * slots_.size());
        for (std::size_t i = 0; i < slots_.size(); ++i)
            larger[slots_[i] & (larger.size() - 1)] = slots_[i];
        slots_ = std::move(larger);
    }

private:
    std::uint64_t most_bytes_;
    PageArray<std::uint64_t> slots_;
};

} // namespace damier::life::searching
