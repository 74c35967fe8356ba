#include "life/formats/writing.hpp"

#include "core/unicode.hpp"
#include "life/model/tree_queries.hpp"
#include "life/model/tree_transforms.hpp"

#include <damier/error.hpp>

namespace damier::life {
namespace {

void visit_row(PlanesView leaf, std::int64_t y, Point origin, const RunVisitor& visit) {
    for (std::uint64_t left = mask_at(leaf, to_size(y - leaf.area.y), Cells::stored); left != 0;) {
        const int start = std::countr_zero(left);
        Code code = 0;
        std::uint64_t alike = left;
        for (int plane = 0; plane < leaf.depth; ++plane) {
            const std::uint64_t word = *leaf.row(plane, y);
            const bool set = ((word >> start) & 1) != 0;
            code |= set ? 1U << plane : 0;
            alike &= set ? word : ~word;
        }
        const int length = std::countr_one(alike >> start);
        visit({leaf.area.x + start - origin.x, y - origin.y}, length, code);
        left &= ~low_bits(to_size(start + length));
    }
}

} // namespace

void TextOut::repeat(char c, std::int64_t count) {
    constexpr std::int64_t piece = 1 << 12;
    for (; count > 0; count -= piece) *this << std::string(to_size(std::min(count, piece)), c);
}

void TextOut::flush() {
    sink_(buffer_);
    buffer_.clear();
}

void Writing::write_hash_comments() const {
    const auto& [name, author, comments] = pattern.description;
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

void for_each_run(const CellTree& cells, const BigInt& x, const BigInt& y,
                  const RunVisitor& visit) {
    // Gigabytes of text at the very least, from a tree that took little room.
    constexpr double most_leaves = 1 << 26;
    const Bounds extent = bounds(cells, Cells::stored).value_or(Bounds{x, y, 0, 0});
    if (unshared_leaves(cells) > std::max(most_leaves, static_cast<double>(cells.leaf_count())) ||
        !to_rect({(extent.x - x) * 2, (extent.y - y) * 2, extent.width * 2, extent.height * 2})) {
        throw Error(
            "the pattern is too large or too far away to list cell by cell; save it as .mc");
    }
    const auto origin = to_rect({x, y, 0, 0});
    if (!origin || !to_rect(extent)) return for_each_run(translated(cells, -x, -y), 0, 0, visit);

    for_each_leaf_row(cells, [&](const std::vector<PlanesView>& leaves) {
        const Rect band = leaves.front().area;
        for (std::int64_t row = band.y; row < band.bottom(); ++row) {
            for (const PlanesView leaf : leaves)
                visit_row(leaf, row, {origin->x, origin->y}, visit);
        }
    });
}

bool counts_as_alive(const Rule& rule, Code code) {
    return rule.family() == Rule::Family::history ? state_of(code) % 2 == 1 : state_of(code) == 1;
}

} // namespace damier::life
