#pragma once

#include "core/gzip.hpp"
#include "life/formats/cell_bands.hpp"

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
    const CellBands& cells; ///< The cells to write, which need not be in `pattern`.
    TextOut& out;
    std::uint64_t memory; ///< The limit, most of which the cells may have taken.

    /// Writes the description as lines after `marker`, the first two with `Name:` and `Author:`.
    void write_remarks(std::string_view marker) const;
};

/// Writes the description as `#N`, `#O` and `#C` lines.
void write_hash_comments(const Description& description, TextOut& out);

/// Throws TooLargeForFormat if a picture of `box`, with a character for each cell, would take
/// gigabytes.
void check_drawable(const Bounds& box);

/// Whether the cells lie within the 32 bits that Golly has for a count or a coordinate in a file.
bool is_within_gollys_reach(const Pattern& pattern, const CellBands& cells);

/// Whether a format with two states shows a cell as alive.
bool counts_as_alive(const Rule& rule, Code code);

} // namespace damier::life
