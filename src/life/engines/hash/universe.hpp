#pragma once

#include "life/engines/hash/tables.hpp"

#include <span>
#include <vector>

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
// are 32x32, and the SIMD kernel takes four of them through 16 generations in about the time of a
// few misses. A branch is 20 bytes in an array, and is named by its 32-bit place there. New
// branches are thus neighbours in memory, and only the flat Index is accessed at random.
//
// One square's lookups depend on each other, so prefetching gains little within it. The recursion
// therefore works on batches: all the squares of a level whose results are wanted at one time go
// through each stage together, and their misses overlap.

namespace damier::life::hash {

/// The plane as a square of side 2^level, centred on the origin.
struct Root {
    Id id;
    int level;
};

class Universe {
public:
    Universe(const CompiledLaws& laws, std::uint64_t memory);

    /// Ready to be added to.
    Tables& tables();
    /// For reading; the indexes may be behind.
    [[nodiscard]] const Tables& contents() const { return tables_; }
    [[nodiscard]] Root root() const { return {stack_[0], level_}; }
    void set_root(Root root);
    /// Doubles the root's side.
    void expand();

    /// Advances by 2^step generations from a generation of that parity, which is 0 for a step above
    /// 0. If `poll` throws, or MemoryError is thrown, the root has the same cells as before.
    void jump(int step, std::size_t parity, const Poll& poll);
    /// Roughly how much of the jump under way is done.
    [[nodiscard]] double progress() const { return progress_; }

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

    /// A place on the stack that awaits the result of a square in the batch being computed.
    struct Waiting {
        Id* place;
        std::size_t in_batch;
    };

    [[nodiscard]] bool has_empty_margin() const;
    Id middle(const Quad& quad, int level);
    Id run_kernel(const Quad& leaves, int generations);
    void intern_quads(Id* ids);
    Branch& memo_of(Id id, int level);
    void resolve(std::span<Id> squares, int level, Share share);
    void compute(std::span<Id> batch, int level, Share share);
    void cut_into_nine(std::span<const Id> batch, int level, Id* nines);
    void make_room(Id* top);

    const CompiledLaws& laws_;
    Kernel kernel_;
    std::uint64_t memory_;   // For the tables.
    std::uint64_t reserved_; // The rest of what was allowed.
    std::size_t batch_size_;
    Tables tables_;
    /// The root, and then every square that the recursion holds, each call's above its caller's.
    /// They are kept here so that a collection can find and renumber them.
    PageArray<Id> stack_{1};
    int level_ = leaf_level + 3;

    // Of the jump under way.
    int step_ = 0;
    std::size_t parity_ = 0;
    const Poll* poll_ = nullptr;
    std::ptrdiff_t until_check_ = 0;
    double progress_ = 0;
    std::vector<Waiting> waiting_;
    std::vector<Quad> quads_; // To be interned together.
    std::vector<std::uint64_t> hashes_;
};

} // namespace damier::life::hash
