#include "life/formats/text/grid_file.hpp"

#include "core/text.hpp"
#include "life/formats/formats.hpp"
#include "life/model/tree_queries.hpp"

#include <damier/error.hpp>

namespace damier::life {
namespace {

Topology read_size(const Reading& reading, std::string_view& text) {
    const std::string_view first = take_word(text);
    const std::int64_t rows = reading.coordinate(first, translatable("the number of rows"));
    const std::int64_t columns =
        reading.coordinate(take_word(text), translatable("the number of columns"));
    if (rows < 1 || columns < 1)
        reading.fail(
            first,
            tr("a grid has at least one row and one column, and a matrix holds only 0 and 1"));
    try {
        return Topology::torus(columns, rows);
    } catch (const Error& error) {
        reading.fail(first, error.what());
    }
}

void read_section(const Reading& reading, std::string_view& text, CellSink& cells, Code code) {
    const Rect grid = reading.pattern.world.topology.area();
    const bool live = code == alive_code;
    const std::string_view count = take_word(text);
    const std::int64_t declared =
        reading.coordinate(count, live ? translatable("the number of live cells")
                                       : translatable("the number of non-viable cells"));
    if (declared < 0)
        reading.fail(count, live ? tr("the number of live cells cannot be negative")
                                 : tr("the number of non-viable cells cannot be negative"));
    for (std::int64_t listed = 0; listed < declared; ++listed) {
        const std::string_view first = take_word(text);
        const std::string_view second = take_word(text);
        if (second.empty()) {
            reading.fail(count,
                         live ? tr_n("the file declares {} live cell but lists only {}",
                                     "the file declares {} live cells but lists only {}", declared,
                                     listed)
                              : tr_n("the file declares {} non-viable cell but lists only {}",
                                     "the file declares {} non-viable cells but lists only {}",
                                     declared, listed));
        }
        const std::int64_t row = reading.coordinate(first, translatable("a row"));
        const std::int64_t column = reading.coordinate(second, translatable("a column"));
        const Point point{grid.x + column, grid.y + row};
        if (!grid.contains(point)) {
            reading.fail(first, tr("the cell at row {}, column {} is outside the grid of "
                                   "{} and {}, which count from 0",
                                   row, column, counted(grid.height, Unit::row),
                                   counted(grid.width, Unit::column)));
        }
        cells.set_run(point, 1, code);
    }
}

Pattern read_grid_file(Reading& reading) {
    std::string_view text = reading.text();
    reading.pattern.world.topology = read_size(reading, text);
    CellSink cells = reading.sink();
    read_section(reading, text, cells, alive_code);
    if (std::string_view ahead = text; parse_integer(take_word(ahead))) {
        read_section(reading, text, cells, blocked_code);
    }
    if (text = trim(text); !text.empty() && text != "0") {
        reading.warn(text, tr("ignored the data after the last section"));
    }
    return reading.finish(std::move(cells).finish());
}

void write_grid_file(const Writing& writing) {
    const World& world = writing.pattern.world;
    const auto box = world.topology.is_finite() ? to_bounds(world.topology.area())
                                                : writing.cells.bounds(Cells::stored);
    const Bounds grid = box.value_or(Bounds{0, 0, 1, 1});
    TextOut& out = writing.out;
    out << grid.height.to_string() << " " << grid.width.to_string() << "\n";

    for (const bool live_section : {true, false}) {
        const auto for_each_listed = [&](const auto& visit) {
            writing.cells.for_each_run(
                grid.x, grid.y, [&](Point start, std::int64_t length, Code code) {
                    if (live_section ? counts_as_alive(world.rule, code) : code == blocked_code)
                        visit(start, length);
                });
        };
        std::int64_t count = 0;
        for_each_listed([&](Point, std::int64_t length) { count += length; });
        out << count << "\n";
        for_each_listed([&](Point start, std::int64_t length) {
            for (std::int64_t i = 0; i < length; ++i) out << start.y << " " << start.x + i << "\n";
        });
    }
}

bool is_grid_file(std::string_view text) {
    const bool two_integers = parse_integer(take_word(text)) && parse_integer(take_word(text));
    // A third integer settles it, whatever remarks follow the data.
    return two_integers &&
           (parse_integer(take_word(text)) || text.find_first_of("bo$!") == std::string_view::npos);
}

} // namespace

bool is_whole_grid_file(std::string_view text) {
    bool is_whole = true;
    const ReadOptions options{.on_warning = [&](const std::string&) { is_whole = false; }};
    const Placement placement;
    try {
        Reading reading(SourceText("", text), options, placement, {});
        read_grid_file(reading);
    } catch (const Error&) {
        return false;
    }
    return is_whole;
}

constinit const FileFormat grid_format{.key = "grid",
                                       .title = translatable("a grid file"),
                                       .extensions = "txt",
                                       .has_look = is_grid_file,
                                       .read = read_grid_file,
                                       .format = Format::grid,
                                       .name = "grid",
                                       .holds = holds_non_viable | holds_torus,
                                       .write = write_grid_file};

} // namespace damier::life
