#include "life/formats/text/matrix_layout.hpp"

#include "life/rules/sections.hpp"

namespace damier::life {
namespace {

/// Whether the field is `1`, `1.`, `1,00` or `1.000e+00`, or a 0 in such a form.
bool is_zero_or_one(std::string_view field) {
    if (field.front() != '0' && field.front() != '1') return false;
    const std::size_t exponent = std::min(field.find_first_of("eE"), field.size());
    const std::string_view fraction = field.substr(1, exponent - 1);
    return (fraction.empty() || ((fraction.front() == '.' || fraction.front() == ',') &&
                                 fraction.find_first_not_of('0', 1) == std::string_view::npos)) &&
           (exponent == field.size() || parse_integer(field.substr(exponent + 1)) == 0);
}

/// Follows fields to see whether they count up from 0 or 1.
class Numbering {
public:
    void add(std::string_view field) {
        const std::int64_t number = parse_integer(field).value_or(-1);
        holds_ &= field == std::to_string(number) && number >= 0 &&
                  (count_ == 0 ? number <= 1 : number - 1 == last_);
        last_ = number;
        ++count_;
    }
    [[nodiscard]] bool reaches(std::int64_t number) const { return holds_ && last_ >= number; }

private:
    bool holds_ = true;
    std::int64_t count_ = 0;
    std::int64_t last_ = -1;
};

std::string_view first_field(const Table& table, std::string_view row) {
    std::optional<std::string_view> first;
    table.for_each_field(row, [&](std::string_view field) { first = first.value_or(field); });
    return first.value_or("");
}

} // namespace

std::optional<bool> cell_in_field(std::string_view field) {
    if (field.empty()) return false;
    if (field.size() == 1) {
        if (std::string_view("0.-_").find(field.front()) != std::string_view::npos) return false;
        if (std::string_view("1xXoO*#").find(field.front()) != std::string_view::npos) return true;
        return std::nullopt;
    }
    if (field == "-1") return false;
    if (is_zero_or_one(field)) return field.front() == '1';
    // A spreadsheet spells these in its own language.
    const std::string word = to_lower(field.substr(0, 6));
    if (word == "true" || word == "vrai") return true;
    if (word == "false" || word == "faux") return false;
    return std::nullopt;
}

bool is_damaged_row(std::string_view line) {
    const bool has_marker = line.starts_with('#') || line.starts_with('!') || line.starts_with('%');
    const auto fields = split_tokens(line.substr(has_marker ? 1 : 0, 256), ",;:|\"[]{}()");
    const auto is_cell = [](std::string_view field) {
        return cell_in_field(field) || holds_only(field, "01");
    };
    const auto is_word = [&](std::string_view field) {
        return field.size() > 3 && !is_digit(field[0]) && is_cell(field);
    };
    // A slip spoils one field, or joins two.
    const auto spoilt = std::ssize(fields) - std::ranges::count_if(fields, is_cell);
    if (spoilt == 0) return !fields.empty();
    return spoilt <= 2 &&
           (std::ranges::any_of(fields, is_word) ||
            (!has_marker && spoilt == 1 &&
             (fields.size() > 2 ||
              (fields.size() == 2 && line.find_first_of(",;") != std::string_view::npos))));
}

MatrixLayout::MatrixLayout(std::string_view text) : table(text) {
    table.skip_filler();
    if (!table.has_brackets()) {
        find_column_labels();
        if (!has_column_labels) find_size();
        find_row_labels();
    }
    try_first_row();
}

MatrixLayout::RowSummary MatrixLayout::summarise(std::string_view row) const {
    RowSummary summary;
    for_each_cell(row, [&](std::string_view field) {
        ++summary.fields;
        if (field.empty()) return;
        summary.width = summary.fields;
        const bool is_cell = cell_in_field(field).has_value();
        summary.faults += is_cell ? 0 : 1;
        summary.has_digit |= (is_cell && field.size() > 1) || is_digit(field.front());
    });
    return summary;
}

MatrixLayout::RowSummary MatrixLayout::try_first_row() {
    const std::string_view row = Table(table).next_row().value_or("");
    is_packed = table.separator() == ' ' && !table.has_brackets() &&
                std::ranges::all_of(trim(row), [](char c) { return c == '0' || c == '1'; });
    return summarise(row);
}

void MatrixLayout::find_size() {
    const std::string_view start = table.rest();
    const RowSummary as_cells = try_first_row();
    std::string_view below = start;
    size = take_size(below);
    if (!size) return;
    table.skip_to(below);
    const RowSummary next = try_first_row();
    // `10` or `1 1` may be a row as well as a size, and the row below tells which.
    const bool gives_width = size->has_side(next.width) && next.width > as_cells.width;
    if (!as_cells.is_valid() || gives_width) return;
    table.skip_to(start);
    size.reset();
}

void MatrixLayout::find_column_labels() {
    Table below = table;
    const std::string_view row = below.next_row().value_or("");
    const std::string_view next = Table(below).next_row().value_or("");
    Numbering numbering;
    std::int64_t labels = 0;
    bool has_number = false;
    bool has_cell = false;
    std::string_view last;
    table.for_each_field(row, [&](std::string_view field) {
        if (field.empty()) return;
        ++labels;
        numbering.add(field);
        has_number |= parse_integer(field).has_value();
        // A column may be called x.
        has_cell |= field.size() > 1 && cell_in_field(field);
        last = field;
    });
    const RowSummary cells = summarise(next);
    // The corner above a column of labels may be missing.
    if (labels < 2 || labels < cells.width - 1 || labels > cells.fields) return;
    const bool is_indexed = first_field(table, row).empty() && first_field(table, next) == "0";
    const bool is_numbered = numbering.reaches(is_indexed ? 1 : 2);
    const bool is_named = !has_number && !has_cell && 2 * summarise(row).faults > labels;
    if (!is_numbered && !is_named) return;
    has_column_labels = true;
    has_corner_ = first_field(table, row).empty() || labels < cells.width;
    if (is_numbered && last == "2" && !has_corner_) doubtful_labels = last;
    table = below;
}

void MatrixLayout::find_row_labels() {
    if (!has_column_labels && (size || table.separator() == ' ')) return;
    Table ahead = table;
    const std::string_view row = Table(table).next_row().value_or("");
    // Fewer columns are more likely a list of coordinates.
    if (summarise(row).fields < (has_column_labels ? 3 : 4)) return;
    constexpr int rows_to_sample = 4;
    std::string_view last;
    Numbering numbering;
    bool is_named = has_column_labels;
    for (int count = 0; count < rows_to_sample; ++count) {
        const auto next = ahead.next_row();
        if (!next) break;
        numbering.add(last = first_field(table, *next));
        is_named &= !cell_in_field(last);
    }
    has_row_labels = is_named || numbering.reaches(2) || (has_corner_ && numbering.reaches(0));
    if (has_row_labels && numbering.reaches(0))
        first_row_number_ = parse_integer(first_field(table, row));
    if (has_row_labels && last == "2" && !has_column_labels) doubtful_labels = last;
}

void MatrixLayout::check_label(const Reading& reading, std::string_view row,
                               std::int64_t index) const {
    if (!first_row_number_) return;
    const std::string_view label = first_field(table, row);
    if (parse_integer(label) != *first_row_number_ + index)
        reading.fail(label, tr("expected {}, found {}", *first_row_number_ + index, quote(label)));
}

} // namespace damier::life
