// David Bell's dblife: below a `!` comment, rows of `.` and `O` with counts, as in `2.3O`.

#include "core/unicode.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/text/drawing.hpp"

namespace damier::life {
namespace {

/// A command such as `5k10h@` moves dblife's cursor with the keys of vi. Golly passes over it.
bool has_cursor_command(std::string_view line) {
    return line.find('@') != std::string_view::npos &&
           line.find_first_of("hjkl") != std::string_view::npos;
}

/// Returns the row's width.
std::int64_t read_counted_row(const Reading& reading, CellSink& cells, std::string_view row,
                              std::int64_t y) {
    const std::string_view commands = has_cursor_command(row) ? "hjklyubn@!" : "";
    std::int64_t x = 0;
    for (; !row.empty(); row = trim(row.substr(1))) {
        const std::string_view count(row.begin(), std::ranges::find_if_not(row, is_digit));
        const std::int64_t length =
            count.empty()
                ? 1
                : std::max<std::int64_t>(1, reading.coordinate(count, translatable("a count")));
        row.remove_prefix(count.size());
        if (row.empty()) reading.fail(count, tr("the row ends in the middle of a run"));
        if (commands.find(row.front()) != std::string_view::npos) continue;
        if (x + length > coordinate_limit / 2)
            reading.fail(row, tr("the pattern is more than 2^60 cells across"));
        if (row.front() == 'O' || row.front() == 'o' || row.front() == '*') {
            cells.set_run({x, y}, length, alive_code);
        } else if (row.front() != '.') {
            reading.fail(row, tr("unexpected {} in a row of cells, which are . and O or *",
                                 quote(first_character(row))));
        }
        x += length;
    }
    return x;
}

bool is_dblife(std::string_view text) {
    if (!text.starts_with('!')) return false;
    while (!text.empty()) {
        const std::string_view line = trim(take_line(text));
        if (line.starts_with('!')) continue;
        if (has_cursor_command(line)) return true;
        const auto is_run = [](char count, char cell) {
            return is_digit(count) && (cell == '.' || cell == 'O');
        };
        if (std::ranges::adjacent_find(line, is_run) != line.end()) return true;
    }
    return false;
}

Pattern read_dblife(Reading& reading) {
    if (!reading.is_format_named() && !is_dblife(trim(reading.text())))
        reading.fail(reading.text().substr(0, 0),
                     tr("expected a comment, and then rows such as 2.3O"));
    CellSink cells = reading.unclipped_sink();
    Size size{0, 0};
    for (std::string_view text = trim(reading.text()); !text.empty();) {
        const std::string_view line = trim(take_line(text));
        if (line.starts_with('!')) {
            reading.add_remark(line.substr(1));
            continue;
        }
        size.width = std::max(size.width, read_counted_row(reading, cells, line, size.height));
        ++size.height;
    }
    return reading.finish_drawing(std::move(cells).finish(), size);
}

} // namespace

constinit const FileFormat dblife_format{
    .key = "dblife",
    .title = "dblife",
    .extensions = "l",
    .misfit = [](std::string_view text) { return is_dblife(trim(text)) ? 0.0 : 1.0; },
    .read = read_dblife};

} // namespace damier::life
