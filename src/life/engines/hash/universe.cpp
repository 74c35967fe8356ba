#include "life/engines/hash/universe.hpp"

#include "core/geometry.hpp"
#include "core/platform/machine.hpp"
#include "core/platform/stopwatch.hpp"

namespace damier::life::hash {
namespace {

/// At this level the root's grandchildren are branches, whatever the form of the leaves.
constexpr int lowest_root_level = 8;

/// A jump is shared once it has lasted this long: about ten times what it costs to start a thread
/// and to start the jump again.
constexpr double seconds_to_start_sharing = 1e-3;
/// After a shared jump this long, the next is shared from its start, which costs much less.
constexpr double seconds_to_keep_sharing = 0.25e-3;

/// Unwinds a jump that began on one thread and deserves more.
struct JumpIsLong : std::exception {};

/// A batch is held in memory whole, so batches are smaller under a low memory limit.
std::size_t batch_size_for(std::uint64_t memory) {
    return std::clamp<std::size_t>(static_cast<std::size_t>(memory >> 19), 2, largest_batch);
}

/// Each worker holds batches and blocks of its own: up to about 0.1 MB, or under 1% of a low memory
/// limit. This cap on the threads keeps those to about a tenth of the limit.
std::size_t threads_for(std::uint64_t memory, int threads) {
    return std::min(to_size(threads),
                    std::max<std::size_t>(8, static_cast<std::size_t>(memory >> 20)));
}

} // namespace

Universe::Universe(const LeafForm& form, std::uint64_t memory, int threads, bool has_layers)
    : store_(form.rows, memory, Worker::burst_for(batch_size_for(memory)), has_layers), form_(form),
      batch_size_(batch_size_for(memory)), level_(lowest_root_level),
      crew_(threads_for(memory, threads)) {}

Store& Universe::store() {
    store_.catch_up({});
    return store_;
}

void Universe::set_root(Root root) {
    store_.set_root(root.id);
    level_ = root.level;
    while (level_ < lowest_root_level) expand();
}

void Universe::expand() {
    BranchTable& branches = tables().branches;
    const auto padded = [&](Id layer) {
        const auto [nw, ne, sw, se] = store_.children(layer);
        return branches.intern({branches.intern({0, 0, 0, nw}), branches.intern({0, 0, ne, 0}),
                                branches.intern({0, sw, 0, 0}), branches.intern({se, 0, 0, 0})});
    };
    const auto [first, second] = store_.root_layers();
    store_.set_root(store_.tables().pair_of({padded(first), second == 0 ? 0 : padded(second)}));
    ++level_;
}

bool Universe::has_empty_margin() const {
    const auto [first, second] = store_.root_layers();
    for (std::size_t i = 0; i < 8; ++i) {
        Quad outer = store_.children(store_.children(i < 4 ? first : second)[i % 4]);
        outer[3 - (i % 4)] = 0;
        if (!is_empty(outer)) return false;
    }
    return true;
}

void Universe::trim(int level) {
    Tables& all = tables();
    const auto inner = [&](Id layer) {
        return all.branches.intern(all.middle_of(all.children(layer)));
    };
    for (; level_ > std::max(lowest_root_level, level) && has_empty_margin(); --level_) {
        const auto [first, second] = store_.root_layers();
        store_.set_root(all.pair_of({inner(first), inner(second)}));
    }
}

void Universe::make_room_to_edit(const Poll& poll) {
    store_.catch_up({poll});
    if (store_.is_nearly_full()) collect({poll}, false);
}

/// Makes the root as small as a jump of that step allows.
void Universe::fit_root(int step) {
    trim(step + 2);
    // The result is the middle half, and the cells may spread by 2^step on each side.
    while (level_ < step + 2 || !has_empty_margin()) expand();
    expand();
}

void Universe::jump(int step, std::size_t parity, const Poll& poll) {
    progress_ = 0;
    store_.catch_up({poll});
    fit_root(step);

    const std::size_t threads = usable_threads();
    const Stopwatch stopwatch;
    const Poll poll_until_long = [&] {
        poll();
        if (threads > 1 && stopwatch.seconds() > seconds_to_start_sharing) throw JumpIsLong();
    };
    Id result = 0;
    if (!sharing_) {
        try {
            result = run(step, parity, 1, poll_until_long);
        } catch (const JumpIsLong&) {
            // The results so far are remembered, so little is done twice.
            sharing_ = true;
        }
    }
    if (sharing_) {
        result = run(step, parity, threads, poll);
        sharing_ = stopwatch.seconds() > seconds_to_keep_sharing;
    }
    set_root({result, level_ - 1});
}

std::size_t Universe::squares_by_helpers() const {
    std::size_t sum = 0;
    for (std::size_t i = 1; i < workers_.size(); ++i) sum += workers_[i]->squares_computed();
    return sum;
}

/// Falls back to one thread if the stacks for thousands of levels would strain the address space.
std::size_t Universe::usable_threads() const {
    const std::size_t most = crew_.most_threads();
    return most * Worker::stack_bytes_for(batch_size_, level_) <= memory_limit(0) / 4 ? most : 1;
}

void Universe::add_workers(std::size_t count) {
    if (count <= workers_.size()) return;
    store_.tables().for_each([&](auto& table) { table.set_threads(count); });
    while (workers_.size() < count) {
        workers_.push_back(std::make_unique<Worker>(workers_.size(), batch_size_, form_, store_,
                                                    crew_, mailboxes_));
    }
}

/// Returns the result of the root.
Id Universe::run(int step, std::size_t parity, std::size_t threads, const Poll& poll) {
    store_.catch_up({poll});
    add_workers(threads);
    Worker& leader = *workers_[0];
    const Poll report = [&] {
        progress_ = std::max(progress_, leader.progress());
        poll();
    };
    const std::function<void()> hold_pause = [&] {
        pause();
        make_room(report);
        crew_.resume();
    };
    // Helpers that take no part need no stacks.
    for (std::size_t i = 0; i < workers_.size(); ++i)
        workers_[i]->prepare(
            {i < threads ? level_ : 0, step, parity, threads, &report, &hold_pause});
    mailboxes_.reset(threads);
    make_room(poll);

    Id result = 0;
    const auto lead = [&] {
        try {
            result = leader.lead();
        } catch (...) {
            pause();
            throw;
        }
        pause();
    };
    crew_.run(threads, std::ref(lead), [&](std::size_t helper) { workers_[helper]->help(); });
    return result;
}

void Universe::pause() {
    crew_.pause();
    for (const auto& worker : workers_) worker->release_memos();
}

void Universe::make_room(const Poll& poll) {
    const Rounds rounds{poll, &crew_};
    look_for_streams();
    if (!store_.grow(rounds)) collect(rounds, true);
}

void Universe::collect(const Rounds& rounds, bool is_in_jump) {
    std::vector<std::span<Id>> stacks;
    for (const auto& worker : workers_) {
        worker->give_up_blocks();
        if (is_in_jump) stacks.push_back(worker->stack());
    }
    store_.collect(stacks, rounds);
    branches_at_last_look_ = store_.tables().branches.end();
}

void Universe::look_for_streams() {
    // A look runs the kernel on hundreds of squares, so it waits for many more to be new.
    constexpr std::size_t fewest_new_branches = 1 << 16;
    const Tables& all = store_.tables();
    const std::size_t last = branches_at_last_look_;
    if (all.has_layers || form_.plain_laws() == nullptr ||
        all.branches.end() < last + std::max(fewest_new_branches, last / 3))
        return;
    branches_at_last_look_ = all.branches.end();
    const double share = share_of_opposed_streams(all, best_stream_kernel(), *form_.plain_laws());
    looks_with_streams_ = share > 0.35 ? looks_with_streams_ + 1 : 0;
    if (is_slowed_by_streams() &&
        streams_share_lanes(all, best_stream_kernel(), *form_.plain_laws()))
        looks_with_streams_ = 0;
}

} // namespace damier::life::hash
