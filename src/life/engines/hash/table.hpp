#pragma once

#include "life/engines/hash/index.hpp"

#include <cstring>

namespace damier::life::hash {

/// Numbers that one thread has taken from a table, for its next new entries. Threads thus write to
/// different cache lines, and seldom to the table's count.
struct Block {
    std::uint32_t next = 0;
    std::uint32_t end = 0;
    bool shared = false; ///< Whether other threads are adding to the table.
};

/// Stores each distinct value once, as `stride` elements, roughly in the order of first appearance.
/// Entry 0 is all zeros, and is not in the index. The same holds for a blank: an entry whose number
/// is still in a Block.
///
/// Threads may add entries together, but the array and the index can grow only in a pause. So the
/// table asks for one while it still has some slack left, for the threads on their way there.
template <class Element> class Table {
public:
    /// `burst` is the most entries that a thread adds between two calls of is_in_slack().
    Table(std::size_t stride, std::size_t burst)
        : stride_(stride), burst_(burst), elements_(stride) {
        reset_index();
    }

    /// One past the last number given out.
    [[nodiscard]] std::size_t end() const { return end_.load(std::memory_order_relaxed); }
    [[nodiscard]] std::size_t entry_bytes() const { return stride_ * sizeof(Element); }
    [[nodiscard]] std::size_t bytes() const { return (end() * entry_bytes()) + index_.bytes(); }
    /// No number reaches this before the next pause.
    [[nodiscard]] std::size_t capacity() const { return elements_.size() / stride_; }
    [[nodiscard]] Index& index() { return index_; }

    /// Whether the owner of `block` must ask for a pause.
    [[nodiscard]] bool is_in_slack(const Block& block) const { return block.end > limit_; }

    // The remaining public functions need a thread that has the table to itself.

    void set_threads(std::size_t threads) {
        threads_ = threads;
        limit_ = 0;
    }

    [[nodiscard]] bool is_crowded() const { return end() + slack() > index_.comfortable_count(); }
    /// The bytes that reset_index() would add to a crowded table.
    [[nodiscard]] std::size_t index_growth() const {
        return Index::bytes_for(end() + slack()) - index_.bytes();
    }
    /// Empties the index and sizes it for the entries. catch_up() must then refill it.
    void reset_index() { index_.reset(end() + slack(), end()); }

    /// Moves the start of the slack beyond the last entry. The table must not be crowded.
    void extend() {
        if (end() <= limit_) return;
        limit_ = std::min(index_.comfortable_count() - slack(), end() + ((end() + slack()) / 4));
        reserve(limit_ + slack());
        block_size_ = static_cast<std::uint32_t>(fitting_block_size());
    }

    void move_entry(std::size_t from, std::size_t to) {
        std::memmove(&elements_[to * stride_], &elements_[from * stride_], entry_bytes());
    }

    /// Frees the entries from `end` on. Every Block must have been given up.
    void truncate(std::size_t end) {
        elements_.shrink(end * stride_);
        end_ = static_cast<std::uint32_t>(end);
        limit_ = 0;
    }

protected:
    /// The number of the entry that `matches`, which is copied from `value` if there is none.
    template <class Matches>
    std::uint32_t find_or_add(const Element* value, std::size_t stride, std::uint64_t hash,
                              Block& block, Matches matches) {
        Element* made = nullptr;
        const std::uint32_t number = index_.find_or_add(hash, block.shared, matches, [&] {
            if (block.next == block.end) [[unlikely]] {
                block.next = end_.fetch_add(block_size_, std::memory_order_relaxed);
                block.end = block.next + block_size_;
            }
            made = &elements_[block.next * stride];
            std::copy_n(value, stride, made);
            return block.next;
        });
        if (made == nullptr) return number;
        if (number == block.next) {
            ++block.next;
        } else {
            std::fill_n(made, stride, Element{}); // Another thread was first.
        }
        return number;
    }

    /// Makes room for one more entry, outside a jump, and calls `add` with a Block for it. The
    /// index may have to catch up first.
    template <class Add> std::uint32_t add_alone(Add add) {
        const auto next = static_cast<std::uint32_t>(end());
        reserve(next + 1);
        if (next >= index_.highest_count()) reset_index();
        Block block{next, next + 1};
        const std::uint32_t id = add(block);
        end_.store(block.next, std::memory_order_relaxed);
        return id;
    }

    [[nodiscard]] Element& element(std::size_t at) { return elements_[at]; }
    [[nodiscard]] const Element& element(std::size_t at) const { return elements_[at]; }
    [[nodiscard]] std::size_t stride() const { return stride_; }

private:
    /// Blanks are at most 1/64 of a large table. A block of the largest size lasts milliseconds, so
    /// two threads seldom reach a new huge page together, when the system would clear one for each.
    [[nodiscard]] std::size_t fitting_block_size() const {
        return std::clamp<std::size_t>(end() / (64 * threads_), burst_ / 2, 1 << 14);
    }
    [[nodiscard]] std::size_t slack() const { return threads_ * (burst_ + fitting_block_size()); }

    void reserve(std::size_t entries) {
        if (entries * stride_ > elements_.size())
            elements_.append((entries * stride_) - elements_.size());
    }

    std::size_t stride_;
    std::size_t burst_;
    std::size_t threads_ = 1;
    std::uint32_t block_size_ = 0;
    std::size_t limit_ = 0; // Where the slack starts.
    PageArray<Element> elements_;
    Index index_;
    alignas(cache_line) std::atomic<std::uint32_t> end_ = 1;
};

} // namespace damier::life::hash
