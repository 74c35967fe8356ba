#include "core/platform/disk.hpp"
#include "core/platform/machine.hpp"
#include "core/source_text.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <damier/search.hpp>
#include <damier/transforms.hpp>

namespace damier {
namespace life::searching {
namespace {

struct SketchSymbols {
    std::string live = "Oo*Xx#@1";
    std::string dead = ".-_";
};

/// A `#` starts a comment only before a word, since a picture may draw live cells with it.
bool is_sketch_comment(std::string_view line) {
    line = trim(line);
    return line.starts_with('!') || (line.starts_with('#') && std::ranges::any_of(line, [](char c) {
                                         return to_lower(c) >= 'a' && to_lower(c) <= 'z';
                                     }));
}

struct SketchLines {
    std::vector<std::string_view> rows;
    std::string comments;

    explicit SketchLines(std::string_view text) {
        while (!text.empty()) {
            const std::string_view line = take_line(text);
            if (!is_sketch_comment(line)) {
                rows.push_back(line);
            } else if (trim(line).starts_with('!')) {
                comments.append(trim(line)).append("\n");
            }
        }
    }

    [[nodiscard]] bool has(std::string_view characters) const {
        return std::ranges::any_of(rows, [&](std::string_view row) {
            return row.find_first_of(characters) != std::string_view::npos;
        });
    }

    /// A zero is dead among ones, and stands for an O among dots. Beside an O it could be either.
    [[nodiscard]] SketchSymbols symbols() const {
        SketchSymbols symbols;
        if (has("1")) {
            symbols.dead += '0';
        } else if (!has(symbols.live)) {
            (has(symbols.dead) ? symbols.live : symbols.dead) += '0';
        }
        return symbols;
    }

    /// Other formats have `?` only in their remarks, or among binary data.
    [[nodiscard]] bool has_unknown_cells() const {
        const auto first = std::ranges::find_if(rows, [](auto row) { return !trim(row).empty(); });
        constexpr std::string_view of_other_formats("=$[\0", 4);
        return first != rows.end() && has("?") && !has(of_other_formats);
    }

    /// Spaces are dead cells, unless they only keep the symbols apart, at every other column.
    [[nodiscard]] std::int64_t columns_a_cell() const {
        std::array<bool, 2> has_symbol{};
        for (const std::string_view row : rows) {
            for (std::size_t x = 0; x < row.size(); ++x) has_symbol[x % 2] |= !is_space(row[x]);
        }
        return has_symbol[0] && has_symbol[1] ? 1 : 2;
    }
};

/// Returns nothing unless the bytes are a text picture with `?` in it.
std::optional<search::Sketch> read_unknown_cells(std::string_view bytes, ReadOptions options,
                                                 std::string_view name) {
    if (bytes.find('?') == std::string_view::npos ||
        !(options.format.empty() || options.format == "picture" || options.format == "plaintext"))
        return std::nullopt;
    const std::string text = decode_text(std::string(bytes));
    const SketchLines lines(text);
    if (!lines.has_unknown_cells()) return std::nullopt;

    const std::int64_t columns = lines.columns_a_cell();
    const auto [live_symbols, dead_symbols] = lines.symbols();
    std::vector<Point> live;
    std::vector<Point> unknown;
    Point corner{std::ssize(text), std::ssize(text)};
    for (std::int64_t y = 0; const std::string_view row : lines.rows) {
        for (std::size_t x = 0; x < row.size(); ++x) {
            const Point cell{static_cast<std::int64_t>(x) / columns, y};
            if (is_space(row[x])) continue;
            corner = {std::min(corner.x, cell.x), std::min(corner.y, cell.y)};
            if (row[x] == '?') {
                unknown.push_back(cell);
            } else if (live_symbols.find(row[x]) != std::string_view::npos) {
                live.push_back(cell);
            } else if (dead_symbols.find(row[x]) == std::string_view::npos) {
                SourceText(name, text)
                    .fail(row.substr(x), tr("a drawing has O for a live cell, . for a dead one and "
                                            "? for an unknown one"));
            }
        }
        ++y;
    }
    for (auto* cells : {&live, &unknown}) {
        for (Point& cell : *cells) cell = {cell.x - corner.x, cell.y - corner.y};
    }
    // The usual reader knows the comments that give a rule.
    options.format = "plaintext";
    const Pattern remarks = parse_pattern(lines.comments + "O\n", options, name);
    Pattern pattern = pattern_from_cells(live);
    pattern.world = remarks.world;
    pattern.generation = remarks.generation;
    return search::Sketch(std::move(pattern), std::move(unknown));
}

} // namespace
} // namespace life::searching

search::Sketch search::parse_sketch(std::string_view bytes, const ReadOptions& options,
                                    std::string_view name) {
    if (auto sketch = life::searching::read_unknown_cells(bytes, options, name)) return *sketch;
    return parse_pattern(bytes, options, name);
}

search::Sketch search::open_sketch(const std::string& source, const ReadOptions& options) {
    if (!disk().status(source).exists) return open_pattern(source, options);
    // The source may be a pipe, which can be read only once.
    const Bytes bytes = disk().read(source, memory_limit(options.memory) / 8);
    if (auto sketch = life::searching::read_unknown_cells(bytes.view(), options, source))
        return *sketch;
    return disk().status(source).is_file ? open_pattern(source, options)
                                         : parse_pattern(bytes.view(), options, source);
}

} // namespace damier
