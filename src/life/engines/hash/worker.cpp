#include "life/engines/hash/worker.hpp"

#include "core/geometry.hpp"
#include "life/engines/hash/backoff.hpp"

namespace damier::life::hash {
namespace {

/// The most entries that a level puts on either stack for each square of a batch: the square
/// itself, the nine of its first stage, and half as many in a task.
constexpr std::size_t stack_per_square = 1 + 9 + 5;
/// With layers, each of those is two, and the nine are listed once more.
constexpr std::size_t stack_per_pair = 1 + (2 * (stack_per_square + 9));

/// Below this level, a square of bits is one run of the kernel, which is quicker than handing it
/// over. Starting two or more levels higher left workers idle twice as long.
constexpr int lowest_shared_level = 7;

/// The stacks hold somewhat more levels than a jump needs, since the next may need more.
std::size_t stack_size_for(std::size_t batch_size, int level) {
    return stack_per_pair * batch_size * to_size(level | 15);
}

} // namespace

Worker::Worker(std::size_t number, std::size_t batch_size, const LeafForm& form, Store& store,
               Crew& crew, Mailboxes& mailboxes)
    : number_(number), batch_size_(store.tables().has_layers ? batch_size / 2 : batch_size),
      leaf_level_(form.level), stepper_(form.make_stepper()), plain_laws_(form.plain_laws()),
      store_(store), tables_(store.tables()), crew_(crew), mailboxes_(mailboxes) {}

// Between two calls of allow_pause(), a table gains entries for the squares of one level at most.
std::size_t Worker::burst_for(std::size_t batch_size) { return stack_per_square * batch_size; }

std::size_t Worker::stack_bytes_for(std::size_t batch_size, int level) {
    return stack_size_for(batch_size, level) * (sizeof(Id) + sizeof(Pending));
}

void Worker::prepare(const Jump& jump) {
    jump_ = jump;
    if (const std::size_t size = stack_size_for(batch_size_, jump.level); size > stack_size_) {
        stack_ = std::make_unique_for_overwrite<Id[]>(size);
        pending_ = std::make_unique_for_overwrite<Pending[]>(size);
        stack_size_ = size;
    }
    paused_top_ = stack_.get();
    pending_top_ = pending_.get();
    for (Block* block : {&leaf_block_, &branch_block_, &short_step_block_})
        block->shared = jump.threads > 1;
    computed_ = 0;
    progress_ = 0;
}

Id Worker::lead() {
    stack_[0] = store_.root();
    resolve({stack_.get(), 1}, jump_.level, {0, 1}, IfClaimed::wait);
    return stack_[0];
}

void Worker::help() {
    for (Id endless = claimed;;) help_while_claimed(endless, jump_.level, stack_.get());
}

void Worker::release_memos() {
    for (Pending& pending : std::span(pending_.get(), pending_top_)) {
        if (pending.memo != nullptr && *pending.memo == claimed) *pending.memo = unknown;
        pending.memo = nullptr;
    }
}

void Worker::give_up_blocks() {
    for (Block* block : {&leaf_block_, &branch_block_, &short_step_block_})
        block->next = block->end = 0;
}

Id Worker::run_kernel(const Quad& leaves, int generations) {
    LeafTable& table = tables_.leaves;
    std::array<LeafRow, most_block_rows / 4> cells;
    stepper_(jump_.parity, generations, table.cells(leaves), cells.data());
    return table.intern(cells.data(), leaf_block_);
}

/// Interns the first `count` of quads_ into `ids`. It prefetches every slot, and then every branch,
/// so that their cache misses overlap.
void Worker::intern_quads(std::size_t count, Id* ids) {
    BranchTable& branches = tables_.branches;
    for (std::size_t i = 0; i < count; ++i) {
        hashes_[i] = hash_of(quads_[i]);
        branches.index().prefetch(hashes_[i]);
    }
    for (std::size_t i = 0; i < count; ++i) {
        ids[i] = branches.index().guess(hashes_[i]);
        branches.prefetch(ids[i]);
    }
    for (std::size_t i = 0; i < count; ++i) {
        if (!branches.holds(ids[i], quads_[i]))
            ids[i] = branches.intern(quads_[i], hashes_[i], branch_block_);
    }
}

/// Writes the nine overlapping squares of each square, or for a short step their middles.
void Worker::cut_into_nine(std::span<const Id> batch, int level, Id* nines) {
    const bool full_step = level - 2 <= jump_.step;
    const bool are_leaves = level - 2 == leaf_level_;
    Quad* quads = quads_.data();
    for (const Id square : batch) {
        const Quad quadrants = tables_.children(square);
        const auto [north, west, centre, east, south] = tables_.seams_of(quadrants);
        if (full_step) {
            for (const Quad* quad : {&north, &west, &centre, &east, &south}) *quads++ = *quad;
            continue;
        }
        const Quad nw = tables_.children(quadrants[0]);
        const Quad ne = tables_.children(quadrants[1]);
        const Quad sw = tables_.children(quadrants[2]);
        const Quad se = tables_.children(quadrants[3]);
        for (const Quad* quad : {&nw, &north, &ne, &west, &centre, &east, &sw, &south, &se}) {
            if (are_leaves) {
                *nines++ = is_empty(*quad) ? 0 : run_kernel(*quad, 0);
            } else {
                *quads++ = tables_.middle_of(*quad);
            }
        }
    }
    if (!full_step) return intern_quads(to_size(quads - quads_.data()), nines);
    // Each square's five new parts are spread out to nine in place, so the loop runs backwards.
    intern_quads(5 * batch.size(), nines);
    for (std::size_t i = batch.size(); i-- > 0;) {
        const auto [nw, ne, sw, se] = tables_.children(batch[i]);
        const Id* five = nines + (5 * i);
        std::ranges::copy(std::array{nw, five[0], ne, five[1], five[2], five[3], sw, five[4], se},
                          nines + (9 * i));
    }
}

/// Writes to quads_ the four overlapping squares that each nine make up.
void Worker::group_into_fours(std::span<const Id> nines) {
    Quad* quads = quads_.data();
    for (const Id* nine = nines.data(); nine != nines.data() + nines.size(); nine += 9) {
        for (const Id* at : {nine, nine + 1, nine + 3, nine + 4})
            *quads++ = {at[0], at[1], at[3], at[4]};
    }
}

/// `batch` is at the top of the stack, and its results are written just above it.
void Worker::compute(std::span<Id> batch, int level, Share share) {
    const std::size_t count = batch.size();
    Id* const top = batch.data() + count;
    progress_ = std::max(progress_, share.start);
    computed_ += count;
    count_work(count);
    allow_pause(top);

    if (tables_.has_layers) return compute_layers(batch, level, share);
    if (level == leaf_level_ + 1) {
        const int generations = 1 << std::min(jump_.step, level - 2);
        for (std::size_t i = 0; i < count; ++i)
            top[i] = run_kernel(tables_.children(batch[i]), generations);
        return;
    }
    cut_into_nine(batch, level, top);
    if (level - 2 <= jump_.step) {
        resolve({top, 9 * count}, level - 1, share.part(0, 1, 2), IfClaimed::wait);
        share = share.part(1, 2, 2);
    }
    group_into_fours({top, 9 * count});
    intern_quads(4 * count, top);
    resolve({top, 4 * count}, level - 1, share, IfClaimed::wait);
    allow_pause(top + (4 * count));
    std::memcpy(quads_.data(), top, count * sizeof(Quad));
    intern_quads(count, top);
}

inline Quad Worker::short_step_key(Id square) const {
    return {square, static_cast<Id>(jump_.step), static_cast<Id>(jump_.parity), 0};
}

inline Id& Worker::memo_of(Id square, int level) {
    if (level - 2 <= jump_.step || square == 0) [[likely]]
        return tables_.branches[square].memo;
    const Quad key = short_step_key(square);
    BranchTable& steps = tables_.short_steps;
    return steps[steps.intern(key, hash_of(key), short_step_block_)].memo;
}

inline Id& Worker::memo_of(Pending& pending, int level) {
    if (pending.memo == nullptr) [[unlikely]]
        pending.memo = &memo_of(*pending.place, level);
    return *pending.memo;
}

/// Replaces the squares at the top of the stack with their results.
void Worker::resolve(std::span<Id> squares, int level, Share share, IfClaimed if_claimed) {
    Id* const top = squares.data() + squares.size();
    Pending* const first = pending_top_;
    pending_top_ = recall(squares, level, first);
    while (pending_top_ != first) {
        pending_top_ = work_through({first, pending_top_}, top, level, share);
        if (pending_top_ == first || if_claimed == IfClaimed::skip) break;
        share = {progress_, 0};
        if (Id& memo = memo_of(*first, level); read_shared(memo) == claimed)
            help_while_claimed(memo, level, top);
    }
    pending_top_ = first;
}

/// Replaces the squares whose results are known, lists the others from `pending` on, and returns
/// the end of that list. Nothing predicts which are known, so it does not branch on that.
Worker::Pending* Worker::recall(std::span<Id> squares, int level, Pending* pending) {
    if (level - 2 > jump_.step) {
        for (const Id square : squares)
            tables_.short_steps.index().prefetch(hash_of(short_step_key(square)));
    }
    Id discarded = 0;
    for (Id& square : squares) {
        Id& memo = memo_of(square, level);
        const Id value = read_shared(memo);
        // Writing a flag that is set already would take the line from other cores' caches.
        const std::array<Id*, 2> flagged{&memo, &discarded};
        write_shared(*flagged[(value & reused_flag) != 0 ? 1 : 0], value | reused_flag);
        const std::array<Id, 2> outcome{square, result_in(value)};
        square = outcome[is_result(value) ? 1 : 0];
        *pending = {&square, &memo};
        pending += is_result(value) ? 0 : 1;
    }
    return pending;
}

/// Claims and computes the squares in `list`, a batch at a time. Moves those that were claimed
/// already, here or by another worker, to the front, and returns the end of them.
Worker::Pending* Worker::work_through(std::span<Pending> list, Id* batch, int level, Share share) {
    Pending* deferred = list.data();
    Pending* const claims = pending_top_;
    for (std::size_t next = 0; next < list.size();) {
        const std::size_t first = next;
        const bool may_share =
            mailboxes_.is_any_open() && level >= lowest_shared_level && next + 1 < list.size();
        const std::size_t taker = may_share ? mailboxes_.find_taker(number_, level) : number_;
        const std::size_t stop = taker == number_ ? list.size() : (next + list.size() + 1) / 2;

        std::size_t count = 0;
        for (; next < stop && count < batch_size_; ++next) {
            Pending& pending = list[next];
            Id& memo = memo_of(pending, level);
            if (const Id value = read_shared(memo); value == unknown) {
                // Two workers may both get here, and then merely compute the same result.
                write_shared(memo, claimed);
                claims[count] = pending;
                batch[count++] = *pending.place;
                for (const Id child : tables_.children(*pending.place)) tables_.prefetch(child);
            } else if (value == claimed) {
                *deferred++ = pending;
            } else {
                *pending.place = result_in(value);
            }
        }
        if (count == 0) continue;
        if (taker != number_) hand_over(list.subspan(stop), level, taker, batch + count);

        pending_top_ = claims + count;
        compute({batch, count}, level, share.part(first, next, list.size()));
        const Id* const results = batch + count;
        for (std::size_t i = 0; i < count; ++i) {
            write_shared(memo_of(claims[i], level), results[i]);
            *claims[i].place = results[i];
        }
        pending_top_ = claims;
    }
    return deferred;
}

void Worker::hand_over(std::span<Pending> list, int level, std::size_t taker, Id* scratch) {
    Id* end = scratch;
    for (Pending& pending : list) {
        if (read_shared(memo_of(pending, level)) == unknown) *end++ = *pending.place;
    }
    if (end != scratch) mailboxes_.send(taker, level, {scratch, end});
}

/// Waits for a claim on a square of `level` to end, for a pause, or for one task, which it does.
/// A higher task might need a square that this worker has claimed, and would then never end.
void Worker::help_while_claimed(Id& memo, int level, Id* top) {
    mailboxes_.open(number_, level);
    for (Backoff backoff;
         !mailboxes_.has_task(number_) && read_shared(memo) == claimed && !crew_.is_pause_wanted();
         backoff.wait()) {
        // At this rate, a worker that sleeps between looks still polls every three milliseconds.
        count_work(16);
    }
    const Task* const task = mailboxes_.close(number_);
    if (task == nullptr) return allow_pause(top);
    std::copy_n(task->squares.begin(), task->count, top);
    allow_pause(top + task->count);
    resolve({top, task->count}, task->level, {progress_, 0}, IfClaimed::skip);
}

void Worker::check() {
    // This many squares are tens of microseconds of work, and some kilobytes of new entries.
    until_check_ = 256;
    if (number_ == 0) (*jump_.poll)();
    if (store_.is_over_limit()) crew_.ask_for_pause();
}

void Worker::pause(Id* top) {
    paused_top_ = top;
    if (number_ == 0) return (*jump_.make_room)();
    crew_.ask_for_pause();
    crew_.sit_out();
}

} // namespace damier::life::hash
