// Life 1.05, which is blocks of rows, and Life 1.06, which is a list of cells.

#include "core/translate.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/picture_row.hpp"

namespace damier::life {
namespace {

Point read_point(const Reading& reading, std::string_view text) {
    const std::int64_t x = reading.coordinate(take_word(text), translatable("a cell's x"));
    const std::int64_t y = reading.coordinate(take_word(text), translatable("a cell's y"));
    if (text = trim(text); !text.empty())
        reading.fail(text, tr("unexpected {} after x and y", quote(text)));
    return {x, y};
}

void read_directive(Reading& reading, std::string_view line) {
    if (starts_with_any_case(line, "#Life")) return;
    if (to_lower(line) == "#n") return; // Conway's rule, which is the default.
    if (starts_with_any_case(line, "#R")) return reading.set_rule(line.substr(2));
    if (starts_with_any_case(line, "#D")) return reading.add_remark(line.substr(2));
    reading.add_hash_comment(line);
}

Pattern read_life105(Reading& reading) {
    CellSink cells = reading.unclipped_sink();
    Point at;
    for (std::string_view text = reading.text(); !text.empty();) {
        const std::string_view line = trim(take_line(text));
        if (starts_with_any_case(line, "#P")) {
            at = line.size() == 2 ? Point{} : read_point(reading, line.substr(2));
        } else if (line.starts_with('#')) {
            read_directive(reading, line);
        } else if (!line.empty()) {
            read_picture_row(reading, cells, at, line);
            ++at.y;
        }
    }
    return reading.finish(std::move(cells).finish());
}

Pattern read_life106(Reading& reading) {
    CellSink cells = reading.unclipped_sink();
    for (std::string_view text = reading.text(); !text.empty();) {
        const std::string_view line = trim(take_line(text));
        if (line.starts_with('#')) {
            read_directive(reading, line);
        } else if (!line.empty()) {
            cells.set_run(read_point(reading, line), 1, alive_code);
        }
    }
    return reading.finish(std::move(cells).finish());
}

void write_life106(const Writing& writing) {
    writing.out << "#Life 1.06\n";
    writing.write_remarks("#D ");
    writing.cells.for_each_run(0, 0, [&](Point start, std::int64_t length, Code code) {
        if (!counts_as_alive(writing.pattern.world.rule, code)) return;
        for (std::int64_t i = 0; i < length; ++i)
            writing.out << start.x + i << " " << start.y << "\n";
    });
}

/// What the `#` lines at the start say that the file is. Rows of cells after a `#P` line are
/// Life 1.05.
const FileFormat* declared_version(std::string_view text) {
    if (const std::string_view line = first_line(text);
        starts_with_any_case(line, "#Life ") && line.find("1.0") != std::string_view::npos)
        return line.find("1.06") != std::string_view::npos ? &life106_format : &life105_format;
    bool positioned = false;
    while (!text.empty()) {
        const std::string_view line = trim(take_line(text));
        if (starts_with_any_case(line, "#Life 1.06")) return &life106_format;
        if (starts_with_any_case(line, "#Life 1.05")) return &life105_format;
        positioned |= line.starts_with("#P ");
        if (!line.empty() && !line.starts_with('#'))
            return positioned && holds_only(line, ".*") ? &life105_format : nullptr;
    }
    return nullptr;
}

bool is_life105(std::string_view text) { return declared_version(text) == &life105_format; }
bool is_life106(std::string_view text) { return declared_version(text) == &life106_format; }

} // namespace

constinit const FileFormat life105_format{
    .title = "Life 1.05", .extensions = "life", .has_signature = is_life105, .read = read_life105};

constinit const FileFormat life106_format{.title = "Life 1.06",
                                          .extensions = "lif",
                                          .has_signature = is_life106,
                                          .read = read_life106,
                                          .format = Format::life106,
                                          .name = "life106",
                                          .holds = holds_position | holds_remarks,
                                          .write = write_life106};

} // namespace damier::life
