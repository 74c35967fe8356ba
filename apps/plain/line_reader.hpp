#pragma once

#include <iosfwd>
#include <optional>
#include <string_view>
#include <vector>

namespace damier::plain {

/// Reads lines in bounded memory.
class LineReader {
public:
    explicit LineReader(std::istream& in) : in_(in) {}

    /// Returns nothing at the end of input. The view lasts until the next call. Throws Error as
    /// soon as a line is over 1 MB; the next call goes on after that line.
    std::optional<std::string_view> next();

private:
    /// A line may be ten times the longest that is needed, which is a 64x64 board of 19-digit
    /// numbers.
    static constexpr std::size_t longest = 1 << 20;

    std::istream& in_;
    std::vector<char> line_ = std::vector<char>(longest + 1);
    bool within_long_line_ = false;
};

} // namespace damier::plain
