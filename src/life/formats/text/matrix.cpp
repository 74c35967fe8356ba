// A matrix of 0 and 1, from a student's program, a spreadsheet or numpy. It is written as CSV.

#include "life/formats/formats.hpp"
#include "life/formats/text/matrix_layout.hpp"

namespace damier::life {
namespace {

/// Fields that stand for the same state and that one writer might mix have the same style.
char style_of(std::string_view field, bool is_alive) {
    if (field == "-1") return '-';
    if (field.size() > 1 || (!field.empty() && is_digit(field.front()))) return '0';
    return is_alive ? to_lower(field.front()) : '.';
}

class MatrixReader {
public:
    explicit MatrixReader(Reading& reading) : reading_(reading), layout_(reading.text()) {}

    Pattern read() && {
        read_heading();
        Table table = layout_.table;
        while (const auto row = table.next_row()) read_row(*row);
        // numpy prints the type of an array after it.
        if (const std::string_view tail = table.tail();
            !tail.empty() && !tail.starts_with("dtype") && !closes_a_quotation(first_line(tail)))
            reading_.fail(tail, tr("unexpected {} after the matrix", quote(first_line(tail))));
        if (!reading_.is_format_named()) check_is_a_matrix();
        if (layout_.size && layout_.size->checked(reading_, size_) != size_)
            reading_.fail(first_row_,
                          tr("the rows have {}, but the file gives its size as {}",
                             counted(size_.width, Unit::cell), quote(layout_.size->text)));
        return reading_.finish_drawing(std::move(cells_).finish(), size_);
    }

private:
    void read_heading() {
        std::string_view heading(reading_.text().begin(), layout_.table.rest().begin());
        while (!heading.empty()) {
            const std::string_view line = trim(take_line(heading));
            if (is_table_comment(line)) keep_comment(reading_, line);
        }
        if (!layout_.doubtful_labels.empty() && !reading_.is_format_named())
            reading_.fail(
                layout_.doubtful_labels,
                tr("expected 0 or 1, found \"2\"; if these numbers are labels, give --from csv"));
    }

    void read_row(std::string_view row) {
        if (size_.height == 0) first_row_ = row;
        layout_.check_label(reading_, row, size_.height);
        const MatrixLayout::RowSummary summary = layout_.summarise(row);
        // Where zeros are written out, empty fields at the end are only final separators.
        const std::int64_t width = layout_.table.has_zeros() || summary.fields <= 2
                                       ? std::max<std::int64_t>(summary.width, 1)
                                       : summary.fields;
        std::int64_t x = 0;
        layout_.for_each_cell(row, [&](std::string_view field) {
            if (x < width && read_cell(field)) cells_.add_live({x, size_.height}, 1);
            ++x;
        });
        if (size_.height > 0 &&
            (layout_.table.has_zeros() ? width != size_.width : summary.fields != fields_))
            fail_for_length(row, layout_.table.has_zeros() ? width : summary.fields);
        fields_ = layout_.table.has_zeros() ? width : summary.fields;
        size_ = {std::max(size_.width, width), size_.height + 1};
    }

    /// If the row after this one agrees with it, then the first row is the odd one.
    [[noreturn]] void fail_for_length(std::string_view row, std::int64_t length) const {
        Table table = layout_.table;
        std::optional<std::string_view> third;
        for (int i = 0; i < 3; ++i) third = table.next_row();
        const bool is_first_odd = size_.height == 1 && third &&
                                  layout_.summarise(*third).fields == layout_.summarise(row).fields;
        reading_.fail(trim(is_first_odd ? first_row_ : row),
                      tr("this row has {}, and the others have {}",
                         counted(is_first_odd ? fields_ : length, Unit::cell),
                         with_commas(is_first_odd ? length : fields_)));
    }

    bool read_cell(std::string_view field) {
        const std::optional<bool> is_alive = cell_in_field(field);
        if (!is_alive) reading_.fail(field, tr("expected 0 or 1, found {}", quote(field)));
        std::optional<std::string_view>& first = *is_alive ? first_live_ : first_dead_;
        if (!first) first = field;
        if (style_of(field, *is_alive) == style_of(*first, *is_alive)) return *is_alive;
        if (field.empty() || first->empty())
            reading_.fail(field.empty() ? field : *first,
                          tr("expected 0 or 1, found {}", tr("nothing")));
        reading_.fail(field,
                      *is_alive
                          ? tr("cannot tell whether {} or {} marks the live cells; write the dead "
                               "ones as \".\"",
                               quote(*first), quote(field))
                          : tr("expected {}, found {}",
                               list_of_choices({quote(*first), quote(first_live_.value_or("1"))}),
                               quote(field)));
    }

    /// Refuses what is more likely a number, a word, a ruled line or a text picture.
    void check_is_a_matrix() const {
        const auto is_numeric = [](std::optional<std::string_view> field) {
            return field && style_of(*field, true) == '0';
        };
        const bool has_numbers = is_numeric(first_live_) ||
                                 (first_dead_ && !first_dead_->empty() && is_numeric(first_dead_));
        const bool has_marks =
            first_live_ && (layout_.table.has_brackets() ||
                            (layout_.table.separator() != ' ' && size_.height > 1));
        const bool is_single =
            size_.width * size_.height <= 1 && first_row_.find(',') == std::string_view::npos;
        if (is_single || (!has_numbers && !has_marks))
            reading_.fail(reading_.text().substr(0, 0), tr("expected a matrix of 0 and 1"));
    }

    Reading& reading_;
    MatrixLayout layout_;
    CellSink cells_ = reading_.unclipped_sink();
    Size size_{0, 0};
    std::int64_t fields_ = 0; // How many each row must have.
    std::string_view first_row_;
    std::optional<std::string_view> first_live_;
    std::optional<std::string_view> first_dead_;
};

/// Each field counts, and a row of the wrong length is one more fault.
double matrix_misfit(std::string_view text) {
    const MatrixLayout layout(opening_lines(text));
    Table table = layout.table;
    std::vector<MatrixLayout::RowSummary> rows;
    while (const auto row = table.next_row()) rows.push_back(layout.summarise(*row));
    Misfit misfit;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        for (std::int64_t field = 0; field < rows[i].width; ++field)
            misfit.add(field >= rows[i].faults);
        if (i > 0 && rows[i].width != rows[i - 1].width) misfit.add(false);
    }
    const bool has_digit = std::ranges::any_of(rows, &MatrixLayout::RowSummary::has_digit);
    const bool is_table = has_digit ? rows.size() > 1 || rows[0].width > 1
                                    : table.separator() != ' ' && rows.size() > 1;
    return is_table ? misfit.share() : 1;
}

Pattern read_matrix(Reading& reading) { return MatrixReader(reading).read(); }

void write_csv(const Writing& writing) {
    const World& world = writing.pattern.world;
    const auto drawn =
        world.topology.is_finite() ? to_bounds(world.topology.area()) : writing.cells.bounds();
    const Bounds box = drawn.value_or(Bounds{0, 0, 1, 1});
    check_drawable(box);
    const std::int64_t width = box.width.to_int64().value();
    // Without a last comma, one column could be a grid file, and a few pairs could be coordinates.
    const bool is_doubtful = width == 1 || (width == 2 && (box.height == 3 || box.height == 4));
    const std::string_view row_end = is_doubtful ? ",\n" : "\n";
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
                                         .title = translatable("a matrix"),
                                         .extensions = "csv tsv",
                                         .misfit = matrix_misfit,
                                         .read = read_matrix,
                                         .format = Format::csv,
                                         .name = "csv",
                                         .draws_whole_world = true,
                                         .write = write_csv};

} // namespace damier::life
