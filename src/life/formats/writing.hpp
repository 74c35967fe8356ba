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
    const CellBands& cells; ///< Only macrocell needs them to be in `pattern` too.
    TextOut& out;

    /// As lines that start with `marker`, the first two with `Name:` and `Author:`.
    void write_remarks(std::string_view marker) const;
};

/// As `#N`, `#O` and `#C` lines.
void write_hash_comments(const Description& description, TextOut& out);

/// Whether a format with two states shows a cell as alive.
bool counts_as_alive(const Rule& rule, Code code);

} // namespace damier::life
