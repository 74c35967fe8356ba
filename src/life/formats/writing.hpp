#pragma once

#include "core/gzip.hpp"
#include "life/model/cell_tree.hpp"

#include <damier/pattern.hpp>

namespace damier::life {

/// Gathers small pieces of text into large ones.
class TextOut {
public:
    explicit TextOut(ByteSink sink) : sink_(std::move(sink)) {}

    TextOut& operator<<(std::string_view text) {
        buffer_ += text;
        if (buffer_.size() > 1 << 16) flush();
        return *this;
    }
    TextOut& operator<<(std::int64_t number) { return *this << std::to_string(number); }
    void repeat(char c, std::int64_t count);
    void flush();

private:
    ByteSink sink_;
    std::string buffer_;
};

/// What every format's writer is given.
struct Writing {
    const Pattern& pattern;
    const CellTree& cells;
    TextOut& out;

    /// As `#N`, `#O` and `#C` lines.
    void write_hash_comments() const;
    /// As lines that start with `marker`, the first two with `Name:` and `Author:`.
    void write_remarks(std::string_view marker) const;
};

using RunVisitor = std::function<void(Point start, std::int64_t length, Code code)>;

/// Visits the non-zero cells in reading order, as runs of one code that may touch the next run.
/// Positions count from (x, y). Throws Error if the cells are too many or too far apart to list.
void for_each_run(const CellTree& cells, const BigInt& x, const BigInt& y, const RunVisitor& visit);

/// Whether a format with two states shows a cell as alive.
bool counts_as_alive(const Rule& rule, Code code);

} // namespace damier::life
