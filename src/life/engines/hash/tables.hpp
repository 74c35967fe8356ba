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

/// Where streams are kept apart, a square is the union of two layers; streams.hpp explains them.
struct Layers {
    Id first;
    Id second;
};

/// A square whose second layer is empty is just its first. Any other is a pair, which is a branch
/// with its layers and this mark for children. The mark is a branch that is its own children, so it
/// is no square, and the collector needs to know nothing of pairs.
inline constexpr Id pair_mark = 1;

constexpr Quad children_of_pair(Layers layers) {
    return {layers.first, layers.second, pair_mark, 0};
}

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

    [[nodiscard]] std::array<const LeafRow*, 4> cells(const Quad& quad) const {
        return {cells(quad[0]), cells(quad[1]), cells(quad[2]), cells(quad[3])};
    }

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
    Tables(std::size_t leaf_rows, std::size_t burst, bool with_layers)
        : has_layers(with_layers), leaves(leaf_rows, burst), branches(burst), short_steps(burst) {
        if (has_layers) branches.intern({pair_mark, pair_mark, pair_mark, pair_mark});
    }

    const bool has_layers;
    LeafTable leaves;
    /// A branch's memo is its middle after a full step: a quarter of its side, in generations.
    BranchTable branches;
    /// The results of shorter steps, under the key {branch, step, parity, 0}.
    BranchTable short_steps;
    /// With layers, this has each branch's Course, or 0 until that is known.
    PageArray<std::uint64_t> courses;

    [[nodiscard]] std::size_t bytes() const {
        return leaves.bytes() + branches.bytes() + short_steps.bytes() +
               (has_layers ? branches.end() * sizeof(std::uint64_t) : 0);
    }
    [[nodiscard]] const Quad& children(Id id) const { return branches[id].children; }

    /// These two are for tables that have layers, or for an empty second layer.
    [[nodiscard]] Layers layers_of(Id id) const {
        if ((id & leaf_flag) != 0 || children(id)[2] != pair_mark) return {id, 0};
        return {children(id)[0], children(id)[1]};
    }
    Id pair_of(Layers layers) {
        return layers.second == 0 ? layers.first : branches.intern(children_of_pair(layers));
    }

    /// The children of the square in the middle of four branches.
    [[nodiscard]] Quad middle_of(const Quad& quadrants) const {
        return {children(quadrants[0])[3], children(quadrants[1])[2], children(quadrants[2])[1],
                children(quadrants[3])[0]};
    }

    /// The children of the five squares that lie across the seams of four branches, in reading
    /// order.
    [[nodiscard]] std::array<Quad, 5> seams_of(const Quad& quadrants) const {
        const Quad nw = children(quadrants[0]);
        const Quad ne = children(quadrants[1]);
        const Quad sw = children(quadrants[2]);
        const Quad se = children(quadrants[3]);
        return {{{nw[1], ne[0], nw[3], ne[2]},
                 {nw[2], nw[3], sw[0], sw[1]},
                 {nw[3], ne[2], sw[1], se[0]},
                 {ne[2], ne[3], se[0], se[1]},
                 {sw[1], se[0], sw[3], se[2]}}};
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
