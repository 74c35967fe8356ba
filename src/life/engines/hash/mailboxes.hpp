#pragma once

#include "life/engines/hash/tables.hpp"

#include <span>
#include <vector>

namespace damier::life::hash {

/// The most squares that go through the recursion together.
inline constexpr std::size_t largest_batch = 32;

/// Squares of one level whose results will be wanted soon. It is only advice: whoever sent it
/// computes those that are still unclaimed when it comes to them.
struct Task {
    int level = 0;
    std::size_t count = 0;
    std::array<Id, 9 * largest_batch / 2> squares{};
};

/// How idle workers ask for tasks, and busy ones hand them over. Each worker has one mailbox.
class Mailboxes {
public:
    /// Closes every mailbox. It must be called before each run.
    void reset(std::size_t workers);

    /// Asks for a task of at most that level.
    void open(std::size_t worker, int highest_level);
    [[nodiscard]] bool has_task(std::size_t worker) const { return boxes_[worker].state == full; }
    /// Stops asking. Returns the task, if one came.
    const Task* close(std::size_t worker);

    /// This is cheap to call often: it reads one word that seldom changes.
    [[nodiscard]] bool is_any_open() const {
        return open_count_.load(std::memory_order_relaxed) > 0;
    }
    /// A worker that would take a task of that level, or else `sender`.
    [[nodiscard]] std::size_t find_taker(std::size_t sender, int level) const;
    /// Does nothing if `taker` has stopped asking.
    void send(std::size_t taker, int level, std::span<const Id> squares);

private:
    // A mailbox's state is one of these, or while it is open the highest level that it takes.
    static constexpr int closed = 0;
    static constexpr int filling = -1;
    static constexpr int full = -2;

    struct alignas(cache_line) Box {
        std::atomic<int> state = closed;
        Task task;
    };

    std::vector<Box> boxes_;
    alignas(cache_line) std::atomic<int> open_count_ = 0;
};

} // namespace damier::life::hash
