// Life 1.05, which is blocks of rows, and Life 1.06, which is a list of cells. Golly takes both
// kinds of line in either, so they have one reader.

#include "core/translate.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/golly/picture_row.hpp"
#include "life/formats/law_comments.hpp"
#include "life/formats/posts.hpp"

namespace damier::life {
namespace {

Point take_point(const Reading& reading, std::string_view& text) {
    const std::int64_t x = reading.coordinate(take_word(text), translatable("a cell's x"));
    const std::int64_t y = reading.coordinate(take_word(text), translatable("a cell's y"));
    // A further number may be a state, or the start of a pair that lost its line.
    if (const std::string_view rest = trim(text); !rest.empty() && !rest.starts_with('#'))
        reading.fail(rest, tr("expected only an x and a y on this line"));
    return {x, y};
}

bool starts_with_a_number(std::string_view line) {
    return is_digit(line.front()) || line.front() == '-' || line.front() == '+';
}

void read_directive(Reading& reading, LawComments& laws, std::string_view line) {
    if (starts_with_any_case(line, "#Life")) return;
    if (to_lower(line) == "#n") return; // Conway's rule, which is the default.
    if (starts_with_any_case(line, "#R")) return reading.set_rule(line.substr(2));
    if (!starts_with_any_case(line, "#D")) return reading.add_hash_comment(line);
    if (!laws.read(line.substr(line.starts_with("#D ") ? 3 : 2)))
        reading.add_remark(line.substr(2));
}

Pattern read_life10x(Reading& reading) {
    CellSink cells = reading.unclipped_sink();
    Point at;
    LawComments laws(reading);
    for (std::string_view text = reading.text(); !text.empty();) {
        std::string_view line = trim(take_line(text));
        if (line.empty()) continue;
        if (starts_with_a_number(line)) {
            cells.set_run(take_point(reading, line), 1, alive_code);
        } else if (starts_with_any_case(line, "#P") && !has_words(line.substr(2, 3))) {
            line.remove_prefix(2);
            at = line.empty() ? Point{} : take_point(reading, line);
        } else if (line.starts_with('#')) {
            read_directive(reading, laws, line);
        } else if (has_words(line) && !line.starts_with('.') && !line.starts_with('*')) {
            reading.add_remark(line);
        } else {
            read_picture_row(reading, cells, at, line);
            ++at.y;
        }
    }
    return reading.finish(std::move(cells).finish());
}

void write_life106(const Writing& writing) {
    writing.out << "#Life 1.06\n";
    write_law_comments(writing, "#D ");
    writing.write_remarks("#D ");
    writing.cells.for_each_run(0, 0, [&](Point start, std::int64_t length, Code code) {
        if (!counts_as_alive(writing.pattern.world.rule, code)) return;
        for (std::int64_t i = 0; i < length; ++i)
            writing.out << start.x + i << " " << start.y << "\n";
    });
}

/// What the `#` lines at the start say that the file is. After a `#P` line, or a `#Life` with no
/// version, the first cells tell.
const FileFormat* declared_version(std::string_view text) {
    if (const std::string_view line = first_line(text);
        starts_with_any_case(line, "#Life ") && line.find("1.0") != std::string_view::npos)
        return line.find("1.06") != std::string_view::npos ? &life106_format : &life105_format;
    bool is_hinted = false;
    while (!text.empty()) {
        const std::string_view line = trim(take_line(text));
        if (starts_with_any_case(line, "#Life 1.06")) return &life106_format;
        if (starts_with_any_case(line, "#Life 1.05")) return &life105_format;
        is_hinted |= line.starts_with("#P ") || line.starts_with("#Life");
        if (line.empty() || line.starts_with('#')) continue;
        if (is_hinted && holds_only(line, ".*")) return &life105_format;
        std::string_view rest = line;
        const bool is_point = parse_integer(take_word(rest)) && parse_integer(trim(rest));
        return is_hinted && is_point ? &life106_format : nullptr;
    }
    return nullptr;
}

bool is_life105(std::string_view text) { return declared_version(text) == &life105_format; }
bool is_life106(std::string_view text) { return declared_version(text) == &life106_format; }

} // namespace

constinit const FileFormat life105_format{.key = "life105",
                                          .title = "Life 1.05",
                                          .extensions = "life",
                                          .has_signature = is_life105,
                                          .read = read_life10x};

constinit const FileFormat life106_format{.key = "life106",
                                          .title = "Life 1.06",
                                          .extensions = "lif",
                                          .has_signature = is_life106,
                                          .read = read_life10x,
                                          .format = Format::life106,
                                          .name = "life106",
                                          .holds = holds_rule | holds_edges | holds_position |
                                                   holds_remarks,
                                          .write = write_life106,
                                          .suits_golly = is_within_gollys_reach};

} // namespace damier::life
