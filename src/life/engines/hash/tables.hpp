#pragma once

#include "life/engines/hash/leaf_form.hpp"
#include "life/engines/hash/table.hpp"

namespace damier::life::hash {

/// A branch's number, or a leaf's with leaf_flag. 0 is the empty square of every level.
using Id = std::uint32_t;
/// North-west, north-east, south-west, south-east.
using Quad = std::array<Id, 4>;

// A memo is `unknown`, `claimed`, or a result:
//
//   bit 31      the result is a leaf
//   bit 30      the result was looked up since the last collection
//   bits 0-29   its number. Leaves are large, so theirs stay far below those of the two marks.
inline constexpr Id leaf_flag = 1U << 31;
inline constexpr Id reused_flag = 1U << 30;
inline constexpr Id unknown = ~Id{0};
/// Marks a result that a worker is computing. All claims are withdrawn when a pause starts.
inline constexpr Id claimed = unknown - 1;

constexpr bool is_result(Id memo) { return memo < claimed; }
constexpr Id result_in(Id memo) { return memo & ~reused_flag; }

struct Branch {
    Quad children;
    Id memo;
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

inline bool is_empty(const Quad& quad) { return (quad[0] | quad[1] | quad[2] | quad[3]) == 0; }

class BranchTable : public Table<Branch> {
public:
    explicit BranchTable(std::size_t burst) : Table(1, burst) {}

    [[nodiscard]] Branch& operator[](std::size_t id) { return element(id); }
    [[nodiscard]] const Branch& operator[](std::size_t id) const { return element(id); }

    void prefetch(Id id) const {
        __builtin_prefetch(&element(id).children);
        __builtin_prefetch(&element(id).memo);
    }

    [[nodiscard]] bool holds(Id id, const Quad& children) const {
        return std::memcmp(&element(id).children, &children, sizeof children) == 0;
    }

    Id intern(const Quad& children, std::uint64_t hash, Block& block) {
        if (is_empty(children)) return 0;
        const Branch branch{children, unknown};
        return find_or_add(&branch, 1, hash, block, [&](Id id) { return holds(id, children); });
    }

    /// For use outside a jump.
    Id intern(const Quad& children) {
        return add_alone([&](Block& block) {
            catch_up({});
            return intern(children, hash_of(children), block);
        });
    }

    void catch_up(const Rounds& rounds) {
        index().catch_up(
            rounds, [&](Id id) { return hash_of(element(id).children); },
            [&](Id id) { return is_empty(element(id).children); });
    }
};

class LeafTable : public Table<LeafRow> {
public:
    LeafTable(std::size_t rows, std::size_t burst) : Table(rows, burst) {}

    [[nodiscard]] std::size_t rows() const { return stride(); }
    [[nodiscard]] const LeafRow* cells(Id id) const { return &element((id & ~leaf_flag) * rows()); }

    Id intern(const LeafRow* leaf, Block& block) {
        if (holds(0, leaf)) return 0;
        return leaf_flag |
               find_or_add(leaf, rows(), hash(leaf), block, [&](Id id) { return holds(id, leaf); });
    }

    /// For use outside a jump.
    Id intern(const LeafRow* leaf) {
        return add_alone([&](Block& block) {
            catch_up({});
            return intern(leaf, block);
        });
    }

    void catch_up(const Rounds& rounds) {
        index().catch_up(
            rounds, [&](Id id) { return hash(cells(id)); },
            [&](Id id) { return holds(0, cells(id)); });
    }

private:
    [[nodiscard]] bool holds(Id id, const LeafRow* leaf) const {
        return std::equal(leaf, leaf + rows(), cells(id));
    }

    [[nodiscard]] std::uint64_t hash(const LeafRow* leaf) const {
        std::uint64_t sum = 0;
        std::array<std::uint64_t, 2> words{};
        for (std::size_t at = 0; at < rows(); at += sizeof words / sizeof(LeafRow)) {
            std::memcpy(words.data(), leaf + at, sizeof words);
            // The products are keyed by position and added up, so none waits for another.
            const std::uint64_t key = at * 0x94D049BB133111EBU;
            sum += fold_product(words[0] ^ key, words[1] + key);
        }
        return fold_product(sum, sum >> 29);
    }
};

/// Everything that HashLife remembers.
struct Tables {
    Tables(std::size_t leaf_rows, std::size_t burst)
        : leaves(leaf_rows, burst), branches(burst), short_steps(burst) {}

    LeafTable leaves;
    /// A branch's memo is its middle after a full step: a quarter of its side, in generations.
    BranchTable branches;
    /// The results of shorter steps, under the key {branch, step, parity, 0}.
    BranchTable short_steps;

    [[nodiscard]] std::size_t bytes() const {
        return leaves.bytes() + branches.bytes() + short_steps.bytes();
    }
    [[nodiscard]] const Quad& children(Id id) const { return branches[id].children; }

    /// The children of the square in the middle of four branches.
    [[nodiscard]] Quad middle_of(const Quad& quadrants) const {
        return {children(quadrants[0])[3], children(quadrants[1])[2], children(quadrants[2])[1],
                children(quadrants[3])[0]};
    }

    void prefetch(Id id) const {
        if ((id & leaf_flag) == 0) return branches.prefetch(id);
        __builtin_prefetch(leaves.cells(id));
        __builtin_prefetch(leaves.cells(id) + (cache_line / sizeof(LeafRow)));
    }

    template <class Visit> void for_each(Visit visit) {
        visit(leaves);
        visit(branches);
        visit(short_steps);
    }
};

} // namespace damier::life::hash
