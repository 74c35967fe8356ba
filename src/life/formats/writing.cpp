#include "life/formats/writing.hpp"

#include "core/translate.hpp"
#include "core/unicode.hpp"

namespace damier::life {

void TextOut::repeat(char c, std::int64_t count) {
    constexpr std::int64_t piece = 1 << 12;
    for (; count > 0; count -= piece) *this << std::string(to_size(std::min(count, piece)), c);
}

void TextOut::flush() {
    sink_(buffer_);
    buffer_.clear();
}

void write_hash_comments(const Description& description, TextOut& out) {
    const auto& [name, author, comments] = description;
    if (!name.empty()) out << "#N " << printable(name) << "\n";
    if (!author.empty()) out << "#O " << printable(author) << "\n";
    for (const auto& line : comments)
        out << (line.empty() ? "#C" : "#C ") << printable(line) << "\n";
}

void Writing::write_remarks(std::string_view marker) const {
    const auto& [name, author, comments] = pattern.description;
    if (!name.empty()) out << marker << "Name: " << printable(name) << "\n";
    if (!author.empty()) out << marker << "Author: " << printable(author) << "\n";
    for (const auto& line : comments) {
        const bool keep_indent = line.starts_with(' ') && !marker.ends_with(' ');
        out << marker << (keep_indent ? " " : "") << printable(line) << "\n";
    }
}

void check_drawable(const Bounds& box) {
    if (box.width * box.height > BigInt(1) << 32) {
        throw TooLargeForFormat(
            tr("the pattern is too large to draw cell by cell; save it as .rle or .mc"));
    }
}

bool is_within_gollys_reach(const Pattern& /*pattern*/, const CellBands& cells) {
    const std::optional<Bounds>& box = cells.bounds(Cells::stored);
    return !box || std::max({-box->x, -box->y, box->x + box->width, box->y + box->height,
                             box->width, box->height}) < BigInt(1) << 31;
}

bool counts_as_alive(const Rule& rule, Code code) {
    return RuleBody::of(rule).states[to_size(state_of(code))].is_alive;
}

} // namespace damier::life
