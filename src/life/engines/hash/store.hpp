#pragma once

#include "life/engines/hash/compaction.hpp"

#include <optional>

namespace damier::life::hash {

/// With less room than this for squares of that many bytes, a run would do little but collect.
constexpr double room_to_work(std::uint64_t bytes) { return 1.25 * static_cast<double>(bytes); }

/// The tables that all workers share, with the root, kept within a limit on memory.
class Store {
public:
    /// `burst` is explained at Table's constructor.
    Store(std::size_t leaf_rows, std::uint64_t memory, std::size_t burst, bool has_layers = false);

    // These can be read at any time between jumps, even if a compaction was stopped.

    [[nodiscard]] Id root() const { return compaction_ ? compaction_->place_of(root_) : root_; }
    [[nodiscard]] Quad children(Id id) const {
        return compaction_ ? compaction_->children(id) : tables_.children(id);
    }
    [[nodiscard]] Layers root_layers() const {
        const Quad quad = children(root());
        return tables_.has_layers && quad[2] == pair_mark ? Layers{quad[0], quad[1]}
                                                          : Layers{root(), 0};
    }
    [[nodiscard]] const LeafTable& leaves() const { return tables_.leaves; }
    [[nodiscard]] std::size_t bytes() const { return tables_.bytes(); }
    /// How often the squares have been numbered anew.
    [[nodiscard]] std::uint64_t collections() const { return collections_; }
    [[nodiscard]] bool is_compacting() const { return compaction_.has_value(); }

    /// Finishes any compaction or indexing that was stopped. The calls below need this first.
    void catch_up(const Rounds& rounds);

    [[nodiscard]] Tables& tables() { return tables_; }
    void set_root(Id root) { root_ = root; }
    [[nodiscard]] bool is_over_limit() const { return bytes() > table_memory_; }
    [[nodiscard]] bool is_nearly_full() const { return bytes() > table_memory_ / 8 * 7; }

    /// Makes room for more entries in each table. False if that needs a collection.
    [[nodiscard]] bool grow(const Rounds& rounds);
    /// Makes room by forgetting squares, but keeps and renumbers the root and those in `stacks`.
    /// Throws MemoryError if these leave too little.
    void collect(std::span<const std::span<Id>> stacks, const Rounds& rounds);

private:
    void extend_courses();

    Tables tables_;
    std::uint64_t memory_;
    std::uint64_t table_memory_;
    Id root_ = 0;
    std::uint64_t collections_ = 0;
    std::optional<Compaction> compaction_;
};

} // namespace damier::life::hash
