#pragma once

#include "life/engines/hash/mailboxes.hpp"
#include "life/engines/hash/store.hpp"
#include "life/engines/hash/streams.hpp"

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

    // The recursion may be thousands of levels deep, so what needs much stack is kept out of line.

    [[gnu::noinline]] Id run_kernel(const Quad& leaves, int generations);
    void intern_quads(std::size_t count, Id* ids);
    [[gnu::noinline]] void cut_into_nine(std::span<const Id> batch, int level, Id* nines);
    void group_into_fours(std::span<const Id> nines);
    void compute(std::span<Id> batch, int level, Share share);

    // These are for tables with layers. They keep a list of squares as all the first layers, and
    // then all the second ones.

    [[gnu::noinline]] void compute_layers(std::span<Id> batch, int level, Share share);
    [[gnu::noinline]] Id run_kernel_on_layers(Layers square);
    Id pair_of(Layers layers);
    [[gnu::noinline]] void intern_sparse_quads(std::size_t count, Id* ids);
    void resolve_layers(Id* layers, std::size_t count, int level, Share share);
    bool keep_apart(const Id& first, const Id& second, int level, Id* top);
    Course course_of(const Id& square, int level, Id* top);
    std::uint64_t lanes_of(const Id& square, int level, std::size_t axis, Id* top);
    std::uint64_t lanes_of_quadrants(Id square, int level, std::size_t axis, Id* top);

    [[nodiscard]] Quad short_step_key(Id square) const;
    Id& memo_of(Id square, int level);
    Id& memo_of(Pending& pending, int level);
    void resolve(std::span<Id> squares, int level, Share share, IfClaimed if_claimed);
    Pending* recall(std::span<Id> squares, int level, Pending* pending);
    Pending* work_through(std::span<Pending> list, Id* batch, int level, Share share);
    void hand_over(std::span<Pending> list, int level, std::size_t taker, Id* scratch);
    void help_while_claimed(Id& memo, int level, Id* top);

    /// Now and then, this polls and checks the memory.
    void count_work(std::size_t squares) {
        if (squares <= until_check_) {
            until_check_ -= squares;
        } else {
            check();
        }
    }
    void check();
    /// Every square in use must be on the stack, below `top`, since they may be renumbered here.
    void allow_pause(Id* top) {
        if (crew_.is_pause_wanted() || tables_.leaves.is_in_slack(leaf_block_) ||
            tables_.branches.is_in_slack(branch_block_) ||
            tables_.short_steps.is_in_slack(short_step_block_)) [[unlikely]]
            pause(top);
    }
    void pause(Id* top);

    std::size_t number_;
    std::size_t batch_size_;
    int leaf_level_;
    LeafStepper stepper_;
    const CompiledLaws* plain_laws_;
    StreamKernel stream_kernel_ = best_stream_kernel();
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
    int rim_squares_left_ = 0; // This bounds one search for lanes.
    double progress_ = 0;
    std::array<Quad, 9 * largest_batch> quads_; // A batch of quads for intern_quads().
    std::array<std::uint64_t, 9 * largest_batch> hashes_;
};

} // namespace damier::life::hash
