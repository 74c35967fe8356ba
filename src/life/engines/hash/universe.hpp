#pragma once

#include "life/engines/hash/worker.hpp"

// HashLife
//
// A square of side 2^k fixes its middle half for the next 2^(k-2) generations, since nothing
// travels faster than a cell a generation. Call that middle its result. Cut the square into nine
// overlapping squares of half its side, and take their results: they tile a region 2^(k-3)
// generations on. Cut that into four overlapping squares, and their results tile the answer.
// Every distinct square is stored once, with its result, so whatever a pattern repeats, in space
// or in time, is computed once. A step shorter than the full one takes the nine middles as they
// are, and so spends its time in the second stage alone.
//
// The layout
//
// Time goes to cache misses, and most squares are small ones. So the recursion stops early: leaves
// of bits are 32x32, and the SIMD kernel takes four of them through 16 generations in about the
// time of a few misses. A branch is 20 bytes in an array, and is named by its 32-bit place there.
// New branches are thus neighbours in memory, and only the flat Index is accessed at random.
//
// One square's lookups depend on each other, so prefetching gains little within it. The recursion
// therefore works on batches: all the squares of a level whose results are wanted at one time go
// through each stage together, and their misses overlap.
//
// Threads
//
// Every thread runs that recursion as a Worker, with a stack of its own, over one Store. A square's
// number depends on which worker met it first, but its cells and its result do not, so any number
// of threads gives the same cells. The tables need no locks: a worker writes a new entry under a
// number from its own Block, and publishes it with one compare-and-swap in the Index.
//
// Neighbouring squares overlap, so workers often want the same result. A worker therefore claims
// the squares of its batch, by a mark where their results will go. Another that meets a claim does
// the rest of its list first, and then waits.
//
// Splitting a list makes its batches smaller, so work is split only on demand. A worker that waits
// opens its mailbox, and a busy one that sees this sends it half of the list in hand. A new stage
// starts just as the workers finish the last one, so it is usually split at its start, where the
// halves are largest. The sender keeps the whole list, and later finds each square known, claimed
// or still its own to compute. So nobody waits for a task to be picked up. A waiting worker takes
// no task above the level that it waits for, and all its claims are above that level, so waits
// cannot form a cycle.
//
// Tables grow, and garbage is collected, in a pause. Each worker stops at its next batch, when all
// its squares are on its stack. The caller's thread leads the Crew: it alone polls and collects,
// and the others help it to rebuild the indexes. A jump starts on that thread alone, and starts
// again on all of them if it lasts a millisecond. On two cores, under 1% of the squares are
// computed twice.

namespace damier::life::hash {

/// The plane as a square of side 2^level, centred on the origin.
struct Root {
    Id id;
    int level;
};

class Universe {
public:
    Universe(const LeafForm& form, std::uint64_t memory, int threads, bool has_layers = false);

    /// Makes the tables ready for new entries, and returns them. This may renumber the root.
    Tables& tables() { return store().tables(); }
    /// Does the same for the whole store.
    Store& store();
    [[nodiscard]] const Store& contents() const { return store_; }
    [[nodiscard]] const LeafForm& form() const { return form_; }
    [[nodiscard]] Root root() const { return {store_.root(), level_}; }
    /// `root` must have been interned in tables().
    void set_root(Root root);
    /// Doubles the root's side.
    void expand();
    /// Halves the root's side for as long as that loses no cell, down to that level at least.
    void trim(int level = 0);
    /// Collects garbage if the tables lack the room to edit the root at length.
    void make_room_to_edit(const Poll& poll);

    /// Advances by 2^step generations from a generation of that parity, which is 0 for a step above
    /// 0. If `poll` throws, or MemoryError is thrown, the root has the same cells as before.
    /// Only the caller's thread calls `poll`.
    void jump(int step, std::size_t parity, const Poll& poll);
    /// Roughly how much of the jump under way is done.
    [[nodiscard]] double progress() const { return progress_; }
    /// Whether most of the work has lately gone to streams that pass each other.
    [[nodiscard]] bool is_slowed_by_streams() const { return looks_with_streams_ >= 3; }
    /// How many squares the other threads computed in the last jump.
    [[nodiscard]] std::size_t squares_by_helpers() const;

private:
    [[nodiscard]] bool has_empty_margin() const;
    void fit_root(int step);
    [[nodiscard]] std::size_t usable_threads() const;
    void add_workers(std::size_t count);
    Id run(int step, std::size_t parity, std::size_t threads, const Poll& poll);
    void pause();
    void make_room(const Poll& poll);
    void collect(const Rounds& rounds, bool is_in_jump);
    void look_for_streams();

    Store store_;
    Mailboxes mailboxes_;
    const LeafForm& form_;
    std::size_t batch_size_;
    int level_;
    /// Helpers are added when a jump is first shared.
    std::vector<std::unique_ptr<Worker>> workers_;
    bool sharing_ = false; // Whether the next jump starts on all threads.
    double progress_ = 0;
    std::size_t branches_at_last_look_ = 0;
    int looks_with_streams_ = 0; // One look may fall in a stretch of work that is not typical.
    Crew crew_;
};

} // namespace damier::life::hash
