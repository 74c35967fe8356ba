// The teaching format: a size, and then two lists of cells that each start with their count. The
// numbers may be all on one line, or each on its own. Otherwise the lines must agree with the
// counts, since a slip would change what every later number means.

#include "core/text.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/posts.hpp"
#include "life/formats/text/drawing.hpp"
#include "life/model/tree_queries.hpp"

#include <damier/error.hpp>

namespace damier::life {
namespace {

bool ends_a_line(std::string_view rest) { return trim(first_line(rest)).empty(); }

/// Whether it has one line, or one word a line.
bool has_no_layout(std::string_view text) {
    text = trim(text);
    if (first_line(text).size() == text.size()) return true;
    while (!take_word(text).empty()) {
        if (!ends_a_line(text.substr(0, 256))) return false;
    }
    return true;
}

/// Whether it is one word of 0 and 1 a line, as a matrix with no separator is, even after a slip.
bool is_packed_matrix(std::string_view text) {
    text = trim(opening_lines(text));
    return holds_only(text, "01") && has_no_layout(text) && first_line(text).size() < text.size() &&
           std::ranges::any_of(split_words(text), [](auto word) { return word.size() > 1; });
}

/// The line up to any remark, which is words after `#` or `//`.
std::string_view before_remark(std::string_view line) {
    const std::size_t at = std::min({line.find('#'), line.find("//"), line.size()});
    return has_words(line.substr(at)) ? line.substr(0, at) : line;
}

class GridFileReader {
public:
    explicit GridFileReader(Reading& reading) : reading_(reading), text_(reading.text()) {}

    Pattern read() && {
        if (!reading_.is_format_named() && is_packed_matrix(text_))
            reading_.fail(text_, tr("this looks like a matrix; for a grid file, give --from grid"));
        skip_remarks();
        reading_.pattern.world.topology = read_size();
        follows_lines_ = !reading_.is_format_named() && !has_no_layout(reading_.text());
        CellSink cells = reading_.sink();
        read_section(cells, alive_code);
        if (!is_over()) read_section(cells, blocked_code);
        // Many real files end with one more 0.
        if (std::string_view rest = text_; take_word(rest) == "0") text_ = rest;
        if (!is_over())
            reading_.fail(trim(text_),
                          tr("this comes after the last section, so a count may be too low"));
        return reading_.finish(std::move(cells).finish());
    }

private:
    /// Whether nothing is left but words, such as a remark or the end of a post's code.
    [[nodiscard]] bool is_over() const {
        const std::string_view rest = trim(text_);
        return rest.empty() || closes_a_quotation(first_line(rest)) ||
               (ends_a_line(text_) && has_words(first_line(rest)) &&
                std::ranges::none_of(rest, is_digit));
    }

    [[nodiscard]] bool is_at_line_end() const { return ends_a_line(text_.substr(0, 256)); }

    /// Skips any remarks, but not the line end after the last one.
    void skip_remarks() {
        for (std::string_view rest; !(rest = trim(text_)).empty() && !is_digit(rest.front());) {
            const std::string_view line = first_line(rest);
            if (!before_remark(line).empty()) return;
            text_ = {line.end(), text_.end()};
        }
    }

    std::string_view take_number() {
        const std::string_view word = take_word(text_);
        skip_remarks();
        return word;
    }

    Topology read_size() {
        const std::string_view first = take_number();
        const std::int64_t rows = reading_.coordinate(first, translatable("the number of rows"));
        const std::int64_t columns =
            reading_.coordinate(take_number(), translatable("the number of columns"));
        if (rows < 1 || columns < 1)
            reading_.fail(first, tr("a grid has at least one row and one column"));
        try {
            return Topology::torus(columns, rows);
        } catch (const Error& error) {
            reading_.fail(first, error.what());
        }
    }

    void read_section(CellSink& cells, Code code) {
        const bool live = code == alive_code;
        const bool starts_a_line = is_at_line_end();
        const std::string_view count = take_number();
        const std::int64_t declared =
            reading_.coordinate(count, live ? translatable("the number of live cells")
                                            : translatable("the number of non-viable cells"));
        if (declared < 0)
            reading_.fail(count, live ? tr("the number of live cells cannot be negative")
                                      : tr("the number of non-viable cells cannot be negative"));
        // Whole pairs may follow their count on its line.
        const std::size_t beside = split_words(first_line(text_)).size();
        if (follows_lines_ && (!starts_a_line || (beside > 0 && (declared == 0 || beside == 1))))
            fail_for_layout(count, live);
        for (std::int64_t listed = 0; listed < declared; ++listed) {
            const std::string_view row = take_number();
            const bool is_split = follows_lines_ && is_at_line_end();
            const std::string_view column = take_number();
            if (column.empty()) fail_for_count(count, live, declared, listed);
            if (is_split)
                reading_.fail(
                    row, tr("expected a row and a column on this line, since the count above is {}",
                            with_commas(declared)));
            cells.set_run(cell_at(row, column), 1, code);
        }
    }

    [[nodiscard]] Point cell_at(std::string_view first, std::string_view second) const {
        const Rect grid = reading_.pattern.world.topology.area();
        const std::int64_t row = reading_.coordinate(first, translatable("a row"));
        const std::int64_t column = reading_.coordinate(second, translatable("a column"));
        const Point point{grid.x + column, grid.y + row};
        if (grid.contains(point)) return point;
        reading_.fail(first, tr("the cell at row {}, column {} is outside the grid of "
                                "{} and {}, which count from 0",
                                row, column, counted(grid.height, Unit::row),
                                counted(grid.width, Unit::column)));
    }

    [[noreturn]] void fail_for_layout(std::string_view count, bool live) const {
        reading_.fail(count, live ? tr("expected the number of live cells, on a line of its own")
                                  : tr("expected the number of non-viable cells, on a line of its "
                                       "own; the count above may be too low"));
    }

    [[noreturn]] void fail_for_count(std::string_view count, bool live, std::int64_t declared,
                                     std::int64_t listed) const {
        reading_.fail(count, live ? tr_n("the file declares {} live cell but lists only {}",
                                         "the file declares {} live cells but lists only {}",
                                         declared, listed)
                                  : tr_n("the file declares {} non-viable cell but lists only {}",
                                         "the file declares {} non-viable cells but lists only {}",
                                         declared, listed));
    }

    Reading& reading_;
    std::string_view text_;
    bool follows_lines_ = false;
};

Pattern read_grid_file(Reading& reading) { return GridFileReader(reading).read(); }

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

/// The first line should have two numbers and the second one. The others should be pairs, or the
/// second count.
double grid_file_misfit(std::string_view text) {
    if (is_packed_matrix(text)) return 1;
    Misfit misfit;
    const bool is_free = has_no_layout(text = opening_lines(text));
    for (int index = 0; !(text = trim(text)).empty(); ++index) {
        const auto words = split_words(before_remark(take_line(text)));
        if (words.empty()) continue;
        const bool fits = index == 0 ? words.size() == 2
                                     : words.size() == 1 || (index > 1 && words.size() % 2 == 0);
        const bool are_numbers =
            std::ranges::all_of(words, [](auto word) { return BigInt::parse(word).has_value(); });
        // A lone number is no start of a grid file.
        misfit.add(are_numbers && (fits || is_free) &&
                   (index > 0 || words.size() > 1 || !text.empty()));
    }
    return misfit.share();
}

} // namespace

constinit const FileFormat grid_format{.key = "grid",
                                       .title = translatable("a grid file"),
                                       .extensions = "txt",
                                       .misfit = grid_file_misfit,
                                       .read = read_grid_file,
                                       .format = Format::grid,
                                       .name = "grid",
                                       .holds = holds_non_viable | holds_torus,
                                       .write = write_grid_file};

} // namespace damier::life
