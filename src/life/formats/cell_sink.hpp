#pragma once

#include "life/model/tree_builder.hpp"

namespace damier::life {

/// Where a reader puts its cells. It drops those outside the rows that are wanted, so that a part
/// of a large file takes only the memory of that part.
class CellSink {
public:
    /// Keeps the rows from `first` up to `end`.
    explicit CellSink(std::uint64_t memory, std::int64_t first = -coordinate_limit,
                      std::int64_t end = coordinate_limit)
        : cells_(memory), first_(first), end_(end) {}

    // These work as in TreeBuilder.
    void set_run(Point start, std::int64_t length, Code code) {
        if (keeps(start.y)) cells_.set_run(start, length, code);
    }
    void add_live(Point start, std::uint64_t cells) {
        if (keeps(start.y)) cells_.add_live(start, cells);
    }
    [[nodiscard]] std::uint64_t bytes() const { return cells_.bytes(); }
    CellTree finish() && { return std::move(cells_).finish(); }

    /// Throws MemoryError unless a file of that many leaves would fit. A sink that clips cannot
    /// tell.
    void check_room(double leaves) const {
        if (first_ == -coordinate_limit && end_ == coordinate_limit) cells_.check_room(leaves);
    }

private:
    [[nodiscard]] bool keeps(std::int64_t y) const { return y >= first_ && y < end_; }

    TreeBuilder cells_;
    std::int64_t first_;
    std::int64_t end_;
};

} // namespace damier::life
