// A matrix of 0 and 1, from a student's program, a spreadsheet or numpy. It is written as CSV.

#include "life/formats/formats.hpp"
#include "life/formats/text/grid_file.hpp"
#include "life/formats/text/matrix_layout.hpp"

#include <set>

namespace damier::life {
namespace {

/// What the first rows of a would-be matrix are like.
struct MatrixSample {
    /// A grid file with as many rows of three or more 0s and 1s would list one cell over and over.
    static constexpr std::int64_t most_rows = 64;

    explicit MatrixSample(const MatrixLayout& layout) {
        Table table = layout.table;
        for (std::optional<std::string_view> row; rows < most_rows && (row = table.next_row());) {
            const auto summary = layout.summarise(*row);
            if (rows == 0) first = summary;
            if (valid_rows == rows && summary.is_valid()) ++valid_rows;
            is_even &= summary.fields == first.fields;
            has_digit |= summary.has_digit;
            has_mark |= summary.width > 0;
            ++rows;
            if (valid_rows == 0) return;
        }
        table.skip_filler();
        const auto& size = layout.size;
        has_its_size = size && is_even &&
                       (table.rest().empty() ? size->matches({first.width, rows})
                                             : size->has_side(first.width));
    }

    MatrixLayout::RowSummary first;
    std::int64_t rows = 0;
    std::int64_t valid_rows = 0; ///< Before the first that is not.
    bool is_even = true;
    bool has_digit = false;
    bool has_mark = false;
    bool has_its_size = false;
};

bool is_matrix(std::string_view text) {
    const MatrixLayout layout(text);
    const MatrixSample sample(layout);
    const char separator = layout.table.separator();
    // A row with a few faults is still a matrix's, so that the error can name them.
    if (sample.valid_rows == 0)
        return separator != ' ' && separator != '\t' &&
               2 * sample.first.faults < sample.first.width;
    if (!sample.has_mark) return false;
    if (layout.table.has_brackets()) return sample.rows > 1 || sample.first.width > 1;
    // Commas and spaces are also the dead cells of a text picture.
    if (!sample.has_digit)
        return separator != ' ' && sample.rows > 1 && sample.valid_rows == sample.rows &&
               (sample.is_even || separator != ',');
    const bool is_valid = sample.valid_rows == sample.rows;
    if (separator != ' ' && separator != '\t') return is_valid || sample.first.fields > 1;

    // Without zeros, the spaces in rows of different lengths are the dead cells.
    if (separator == ' ' && !layout.table.has_zeros() && !sample.is_even) return false;

    // What is left may be a grid file, and only the layout of its lines tells.
    const std::int64_t width = sample.first.width;
    if (is_whole_grid_file(text))
        return is_valid && width > 1 && (layout.size ? sample.has_its_size : sample.is_even);
    if (sample.has_its_size) return is_valid || width > 2;
    const bool starts_well = width > 2 && sample.valid_rows > 1 && (is_valid || !layout.is_packed);
    return starts_well || (is_valid && !layout.size && (sample.rows > 1 || width > 1));
}

/// Any other text that starts with `#` is RLE.
bool is_matrix_below_comments(std::string_view text) {
    return text.starts_with('#') && is_matrix(text);
}

class MatrixReader {
public:
    explicit MatrixReader(Reading& reading) : reading_(reading), layout_(reading.text()) {}

    Pattern read() && {
        read_heading();
        Table table = layout_.table;
        while (const auto row = table.next_row()) read_row(*row);
        // numpy prints the type of an array after it.
        if (const std::string_view tail = table.tail(); !tail.empty() && !tail.starts_with("dtype"))
            reading_.warn(tail, tr("ignored {} after the matrix", quote(tail)));
        if (layout_.size) layout_.size->check(reading_, size_);
        warn_of_other_readings();
        return reading_.finish_drawing(std::move(cells_).finish(), size_);
    }

private:
    void read_heading() {
        std::string_view heading(reading_.text().begin(), layout_.table.rest().begin());
        while (!heading.empty()) {
            const std::string_view line = trim(take_line(heading));
            if (is_table_comment(line)) keep_comment(reading_, line);
        }
        if (const std::string_view names = layout_.column_names; !names.empty())
            reading_.warn(names, tr("read {} as the names of the columns", quote(names)));
        if (layout_.has_row_labels && !layout_.has_column_labels)
            reading_.warn(layout_.table.rest(), tr("read the first column as the rows' numbers"));
    }

    void read_row(std::string_view row) {
        std::int64_t fields = 0;
        std::int64_t width = 0;
        layout_.for_each_cell(row, [&](std::string_view field) {
            if (read_cell(field)) cells_.add_live({fields, size_.height}, 1);
            ++fields;
            if (!field.empty()) width = fields;
        });
        // Where zeros are written out, an empty field at the end is only a final separator.
        if (!layout_.table.has_zeros() && fields > 2) width = fields;
        if (layout_.table.has_zeros() && size_.height > 0 && width != size_.width &&
            !std::exchange(is_ragged_, true)) {
            reading_.warn(row, tr("this row has {}, and the one above has {}; missing cells are "
                                  "read as dead",
                                  counted(width, Unit::cell), with_commas(size_.width)));
        }
        size_ = {std::max(size_.width, width), size_.height + 1};
        if (size_.height <= most_pairs) first_rows_.insert(trim(row));
    }

    bool read_cell(std::string_view field) {
        const std::optional<bool> is_alive = cell_in_field(field);
        if (!is_alive) reading_.fail(field, tr("expected 0 or 1, found {}", quote(field)));
        has_one_ |= field == "1";
        if (!*is_alive || field.size() > 1 || is_digit(field.front())) return *is_alive;
        if (mark_.empty()) mark_ = field;
        if (to_lower(field.front()) != to_lower(mark_.front())) {
            reading_.fail(field, tr("cannot tell whether {} or {} marks the live cells; write the "
                                    "dead ones as \".\"",
                                    quote(mark_), quote(field)));
        }
        return true;
    }

    void warn_of_other_readings() const {
        const std::string_view text = trim(reading_.text());
        if (has_one_ && !mark_.empty())
            reading_.warn(mark_, tr("read both {} and {} as live cells", quote("1"), quote(mark_)));
        if (is_whole_grid_file(text)) {
            reading_.warn(text,
                          tr("read this as a matrix of 0 and 1; for a grid file, put its size "
                             "and each count on lines of their own"));
        } else if (!layout_.size && !layout_.is_packed && mark_.empty() && size_.width == 2 &&
                   size_.height > 2 && std::ssize(first_rows_) == size_.height) {
            reading_.warn(text, tr("read this as a matrix of 0 and 1; for a list of coordinates, "
                                   "start it with \"#Life 1.06\""));
        } else if (!mark_.empty() && layout_.table.separator() == ',' &&
                   !layout_.table.has_brackets() && holds_only(text, ",xXoO*#")) {
            reading_.warn(text, tr("read the commas as separators, not as dead cells"));
        }
    }

    /// There are only so many different pairs of 0 and 1.
    static constexpr std::int64_t most_pairs = 4;

    Reading& reading_;
    MatrixLayout layout_;
    CellSink cells_ = reading_.unclipped_sink();
    Size size_{0, 0};
    std::string_view mark_; // The first live cell that is not a number.
    std::set<std::string_view> first_rows_;
    bool has_one_ = false;
    bool is_ragged_ = false;
};

Pattern read_matrix(Reading& reading) { return MatrixReader(reading).read(); }

void write_csv(const Writing& writing) {
    const World& world = writing.pattern.world;
    const auto drawn =
        world.topology.is_finite() ? to_bounds(world.topology.area()) : writing.cells.bounds();
    const Bounds box = drawn.value_or(Bounds{0, 0, 1, 1});
    check_drawable(box);
    const std::int64_t width = box.width.to_int64().value();
    // Without a comma, one column would be read as a grid file.
    const std::string_view row_end = width == 1 ? ",\n" : "\n";
    Point at;
    const auto put = [&](std::string_view digit) {
        const bool ends_row = ++at.x == width;
        writing.out << digit << (ends_row ? row_end : ",");
        if (ends_row) at = {0, at.y + 1};
    };
    writing.cells.for_each_run(box.x, box.y, [&](Point start, std::int64_t length, Code code) {
        if (!counts_as_alive(world.rule, code)) return;
        while (at != start) put("0");
        for (std::int64_t i = 0; i < length; ++i) put("1");
    });
    for (const std::int64_t height = box.height.to_int64().value(); at.y < height;) put("0");
}

} // namespace

constinit const FileFormat matrix_format{.key = "csv",
                                         .title = "CSV",
                                         .extensions = "csv tsv",
                                         .has_signature = is_matrix_below_comments,
                                         .has_look = is_matrix,
                                         .read = read_matrix,
                                         .format = Format::csv,
                                         .name = "csv",
                                         .draws_whole_world = true,
                                         .write = write_csv};

} // namespace damier::life
