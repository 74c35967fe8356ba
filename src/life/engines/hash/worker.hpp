#pragma once

#include "life/engines/hash/mailboxes.hpp"
#include "life/engines/hash/store.hpp"

#include <memory>

namespace damier::life::hash {

/// What all the workers of a jump are told.
struct Jump {
    int level; ///< The root's level.
    int step;
    std::size_t parity;
    std::size_t threads;
    // Only the leader calls these.
    const Poll* poll;
    const std::function<void()>* make_room; ///< Pauses the crew, to grow or collect the tables.
};

/// One thread's part in the recursion that universe.hpp describes. Worker 0 is the crew's leader.
class alignas(cache_line) Worker {
public:
    Worker(std::size_t number, std::size_t batch_size, const LeafForm& form, Store& store,
           Crew& crew, Mailboxes& mailboxes);

    /// The most entries that a worker adds to one table between two chances to pause.
    static std::size_t burst_for(std::size_t batch_size);
    /// The address space that a worker reserves for a root of that level. It touches far less.
    static std::size_t stack_bytes_for(std::size_t batch_size, int level);

    void prepare(const Jump& jump);
    /// For the leader: the result of the root.
    Id lead();
    /// For a helper: takes tasks until it is dismissed.
    [[noreturn]] void help();

    /// The count starts again at each prepare().
    [[nodiscard]] std::size_t squares_computed() const { return computed_; }
    [[nodiscard]] double progress() const { return progress_; }

    // For the leader to call on every worker, in a pause.

    /// Withdraws the claims, and forgets the addresses of memos, which may now move.
    void release_memos();
    /// The squares in use, which a collection must keep and renumber.
    [[nodiscard]] std::span<Id> stack() { return {stack_.get(), paused_top_}; }
    void give_up_blocks();

private:
    /// A stretch of the jump's progress.
    struct Share {
        double start;
        double length;

        [[nodiscard]] Share part(std::size_t from, std::size_t to, std::size_t of) const {
            const double unit = length / static_cast<double>(of);
            return {start + (unit * static_cast<double>(from)),
                    unit * static_cast<double>(to - from)};
        }
    };

    /// A place on the stack whose square is yet to be replaced by its result.
    struct Pending {
        Id* place;
        Id* memo; ///< A pause sets this to null, since the memo may move.
    };

    /// What to do about squares that another worker has claimed.
    enum class IfClaimed { wait, skip };

    Id run_kernel(const Quad& leaves, int generations);
    void intern_quads(std::size_t count, Id* ids);
    void cut_into_nine(std::span<const Id> batch, int level, Id* nines);
    void compute(std::span<Id> batch, int level, Share share);

    [[nodiscard]] Quad short_step_key(Id square) const;
    Id& memo_of(Id square, int level);
    Id& memo_of(Pending& pending, int level);
    void resolve(std::span<Id> squares, int level, Share share, IfClaimed if_claimed);
    Pending* recall(std::span<Id> squares, int level, Pending* pending);
    Pending* work_through(std::span<Pending> list, Id* batch, int level, Share share);
    void hand_over(std::span<Pending> list, int level, std::size_t taker, Id* scratch);
    void help_while_claimed(Id& memo, int level, Id* top);

    void count_work(std::size_t squares);
    void allow_pause(Id* top);

    std::size_t number_;
    std::size_t batch_size_;
    int leaf_level_;
    LeafStepper stepper_;
    Store& store_;
    Tables& tables_;
    Crew& crew_;
    Mailboxes& mailboxes_;
    Block leaf_block_;
    Block branch_block_;
    Block short_step_block_;

    /// Every square that the recursion holds, each call's above its caller's. They are kept here
    /// so that a collection can find and renumber them.
    std::unique_ptr<Id[]> stack_;
    Id* paused_top_ = nullptr;
    /// A second stack, so that a pause can find the claims.
    std::unique_ptr<Pending[]> pending_;
    Pending* pending_top_ = nullptr;
    std::size_t stack_size_ = 0; // The capacity of each of the two stacks.

    Jump jump_{};
    std::size_t computed_ = 0;
    std::size_t until_check_ = 0;
    double progress_ = 0;
    std::array<Quad, 9 * largest_batch> quads_; // A batch of quads for intern_quads().
    std::array<std::uint64_t, 9 * largest_batch> hashes_;
};

} // namespace damier::life::hash
