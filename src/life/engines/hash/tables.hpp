#pragma once

#include "life/engines/hash/index.hpp"
#include "life/engines/hash/kernel.hpp"

#include <cstring>

// Each table stores every distinct value once, in the order of first appearance.

namespace damier::life::hash {

/// A branch's number, or a leaf's with leaf_flag. 0 is the empty square of every level.
using Id = std::uint32_t;
/// North-west, north-east, south-west, south-east.
using Quad = std::array<Id, 4>;

inline constexpr Id leaf_flag = 1U << 31;
/// In Branch::memo: the result was looked up since the last collection.
inline constexpr Id reused_flag = 1U << 30;
/// In Branch::memo: the result is not known. Numbers stay below it.
inline constexpr Id unknown = reused_flag - 1;

struct Branch {
    Quad children;
    Id memo;

    [[nodiscard]] Id result() const { return memo & ~reused_flag; }
};

/// Mixes two words by folding their product.
inline std::uint64_t fold_product(std::uint64_t a, std::uint64_t b) {
    __extension__ const auto product =
        static_cast<unsigned __int128>(a ^ 0x9E3779B97F4A7C15U) * (b ^ 0xD6E8FEB86659FD93U);
    return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
}

inline std::uint64_t hash_of(const Quad& quad) {
    return fold_product(quad[0] | (std::uint64_t{quad[1]} << 32),
                        quad[2] | (std::uint64_t{quad[3]} << 32)) *
           0xBF58476D1CE4E5B9U;
}

struct BranchTable {
    PageArray<Branch> entries{1};
    Index index;

    [[nodiscard]] std::size_t count() const { return entries.size() - 1; }
    [[nodiscard]] std::size_t bytes() const { return entries.bytes() + index.bytes(); }

    void prefetch(Id id) const {
        __builtin_prefetch(&entries[id].children);
        __builtin_prefetch(&entries[id].memo);
    }

    [[nodiscard]] bool holds(Id id, const Quad& children) const {
        return std::memcmp(&entries[id].children, &children, sizeof children) == 0;
    }

    Id intern(const Quad& children, std::uint64_t hash) {
        if ((children[0] | children[1] | children[2] | children[3]) == 0) return 0;
        const Id id =
            index.find_or_add(hash, [&](Id candidate) { return holds(candidate, children); });
        if (id == entries.size()) {
            entries.push_back({children, unknown});
            if (index.is_full()) [[unlikely]]
                reindex({});
        }
        return id;
    }

    Id intern(const Quad& children) { return intern(children, hash_of(children)); }

    void reindex(const Poll& poll) {
        index.reset(count());
        catch_up(poll);
    }

    void catch_up(const Poll& poll) {
        index.catch_up(
            count(), [&](std::size_t id) { return hash_of(entries[id].children); }, poll);
    }
};

struct LeafTable {
    explicit LeafTable(int depth)
        : rows(leaf_side * static_cast<std::size_t>(depth)), entries(rows) {}

    std::size_t rows;
    PageArray<LeafRow> entries;
    Index index;

    [[nodiscard]] std::size_t count() const { return (entries.size() / rows) - 1; }
    [[nodiscard]] std::size_t bytes() const { return entries.bytes() + index.bytes(); }
    [[nodiscard]] const LeafRow* cells(Id id) const { return &entries[(id & ~leaf_flag) * rows]; }

    Id intern(const LeafRow* leaf) {
        if (std::equal(leaf, leaf + rows, cells(0))) return 0;
        const Id id = index.find_or_add(hash(leaf), [&](Id candidate) {
            return std::equal(leaf, leaf + rows, cells(candidate));
        });
        if (id * rows == entries.size()) {
            std::copy_n(leaf, rows, entries.append(rows));
            if (index.is_full()) [[unlikely]]
                reindex({});
        }
        return id | leaf_flag;
    }

    void reindex(const Poll& poll) {
        index.reset(count());
        catch_up(poll);
    }

    void catch_up(const Poll& poll) {
        index.catch_up(
            count(), [&](std::size_t id) { return hash(cells(static_cast<Id>(id))); }, poll);
    }

private:
    [[nodiscard]] std::uint64_t hash(const LeafRow* leaf) const {
        std::uint64_t sum = 0;
        std::array<std::uint64_t, 2> words{};
        for (std::size_t at = 0; at < rows; at += sizeof words / sizeof(LeafRow)) {
            std::memcpy(words.data(), leaf + at, sizeof words);
            // Keyed by position, and added up, so that the products do not wait for each other.
            const std::uint64_t key = at * 0x94D049BB133111EBU;
            sum += fold_product(words[0] ^ key, words[1] + key);
        }
        return fold_product(sum, sum >> 29);
    }
};

/// Everything that HashLife remembers.
struct Tables {
    explicit Tables(int depth) : leaves(depth) {}

    LeafTable leaves;
    /// Each with its middle after a full step: a quarter of its side, in generations.
    BranchTable branches;
    /// The results of shorter steps, under the key {branch, step, parity, 0}.
    BranchTable short_steps;

    [[nodiscard]] std::size_t bytes() const {
        return leaves.bytes() + branches.bytes() + short_steps.bytes();
    }
    [[nodiscard]] const Quad& children(Id id) const { return branches.entries[id].children; }

    void prefetch(Id id) const {
        if ((id & leaf_flag) == 0) return branches.prefetch(id);
        __builtin_prefetch(leaves.cells(id));
        __builtin_prefetch(leaves.cells(id) + (leaf_side / 2));
    }

    template <class Visit> void for_each(Visit visit) {
        visit(leaves);
        visit(branches);
        visit(short_steps);
    }
};

} // namespace damier::life::hash
