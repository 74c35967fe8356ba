#include "life/formats/text/table.hpp"

#include "life/formats/text/matrix_layout.hpp"

#include <map>

namespace damier::life {
namespace {

constexpr std::string_view opening_brackets = "[{(";
constexpr std::string_view closing_brackets = "]})";

bool contains(std::string_view text, char c) { return text.find(c) != std::string_view::npos; }

std::string_view without_leading(std::string_view text, std::string_view characters) {
    return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

/// Whether the first field is an error such as `#N/A` or `#DIV/0!`.
bool is_spreadsheet_error(std::string_view text) {
    const std::string_view field = text.substr(0, text.find_first_of(",; \t\r\n"));
    return field == "#N/A" || (field.size() > 4 && contains("!?", field.back()));
}

/// Passes over the end of one bracketed row, and any comment beside it.
std::string_view after_brackets(std::string_view text) {
    while (is_table_comment(text = without_leading(text, "]}),; \t\r\n"))) take_line(text);
    return text;
}

/// Whether the line is like `[ ][X][ ]`.
bool is_row_of_boxes(std::string_view line) {
    int boxes = 0;
    for (; line.size() > 2 && line[0] == '[' && line[2] == ']'; line = trim(line.substr(3)))
        ++boxes;
    return boxes > 1 && line.empty();
}

/// The separator that a row shows, or a space. Commas come last, as they may be decimal.
char separator_in(std::string_view row) {
    const std::string_view inside = trim(row);
    const bool has_comma = contains(inside, ',');
    if (const std::size_t at = inside.find(';');
        at < inside.size() && (!has_comma || at + 1 < inside.size()))
        return ';';
    if (contains(inside, '|')) return '|';
    if (contains(inside, '\t') && inside.find(",\t") == std::string_view::npos) return '\t';
    if (has_comma) return ',';
    return contains(inside, ':') ? ':' : ' ';
}

} // namespace

bool is_table_comment(std::string_view line) {
    // A stray marker must not hide a whole row.
    const bool is_marked = line.starts_with('#') || line.starts_with('!') || line.starts_with('%');
    if (is_marked && is_damaged_row(first_line(line))) return false;
    // In a spreadsheet, `#` may draw a live cell or start an error.
    if (line.starts_with('#'))
        return holds_only(first_line(line), "#") ||
               (!holds_only(first_line(line), "#.,;|-_") && !is_spreadsheet_error(line));
    return line.starts_with('!') || line.starts_with('%') || line.starts_with("//");
}

Table::Table(std::string_view text) : rest_(text) {
    skip_filler();
    find_brackets();
    const std::string opening = to_lower(opening_lines(rest_));
    has_zeros_ = contains(opening, '0') || opening.find("false") != std::string::npos ||
                 opening.find("faux") != std::string::npos;
    find_separator();
}

void Table::find_brackets() {
    std::string_view text = rest_;
    // In `int cells[3][3] = {`, the array starts after the `=`.
    const std::string_view line = first_line(text);
    if (const std::size_t equals = line.find('='); equals < line.find(','))
        text = trim(text.substr(equals + 1));
    const std::size_t start = first_line(text).find_first_of(opening_brackets);
    if (start == std::string_view::npos || contains(trim(text.substr(0, start)), ' ')) return;
    has_brackets_ = true;
    text = text.substr(start);
    brackets_each_cell_ = is_row_of_boxes(first_line(text)) && first_line(text) != trim(text);
    if (brackets_each_cell_) {
        separator_ = text.front();
        return;
    }
    const std::size_t end = std::min(text.find_first_of(closing_brackets), text.size());
    const std::string_view after = after_brackets(text.substr(end));
    brackets_each_row_ = !after.empty() && contains(opening_brackets, after.front());
    rest_ = text;
    if (brackets_each_row_) return;
    // One pair of brackets holds all the rows.
    rest_ = without_leading(text.substr(0, end), "[{( \t\r\n");
    tail_ = after;
}

void Table::find_separator() {
    constexpr int rows_to_sample = 16;
    if (brackets_each_cell_) return;
    Table ahead = *this;
    // A heading, or a row with a slip, may have separators of its own, so the rows vote. A later
    // row wins a tie.
    std::map<char, int> votes;
    for (int count = 0; count < rows_to_sample; ++count) {
        const auto row = ahead.next_row();
        if (!row) break;
        const char separator = separator_in(*row);
        if (++votes[separator] >= votes[separator_]) separator_ = separator;
    }
    // With no zeros, a row that has one live cell shows no tab between two.
    if (separator_ == ' ' && !has_zeros_ && votes['\t'] > 0) separator_ = '\t';
    // Between zeros, a run of tabs is alignment rather than empty fields.
    if (separator_ == '\t' && has_zeros_) separator_ = ' ';
}

bool Table::is_filler(std::string_view line) const {
    const std::string_view content = trim(line);
    if (content.empty()) return separator_ != '\t' || !contains(line, '\t');
    // Excel reads this line as naming the separator.
    return is_table_comment(content) || content.starts_with("sep=") ||
           closes_a_quotation(content) || is_frame_line(content) ||
           (has_zeros_ && holds_only(content, ",;\""));
}

void Table::skip_filler() {
    for (std::string_view next = rest_; !next.empty() && is_filler(take_line(next));) rest_ = next;
}

std::string_view Table::take_bracketed_row() {
    rest_ = without_leading(rest_, "[{( \t\r\n");
    const std::string_view row = rest_.substr(0, rest_.find_first_of(closing_brackets));
    rest_ = after_brackets(rest_.substr(row.size()));
    if (!rest_.empty() && !contains(opening_brackets, rest_.front()))
        tail_ = std::exchange(rest_, rest_.substr(rest_.size()));
    return row;
}

std::optional<std::string_view> Table::next_row() {
    skip_filler();
    if (rest_.empty()) return std::nullopt;
    if (brackets_each_cell_) return without_leading(trim(take_line(rest_)), "[");
    if (brackets_each_row_) return take_bracketed_row();
    if (!has_brackets_) return unframed(take_line(rest_));
    const std::string_view row = rest_.substr(0, rest_.find_first_of(";\r\n"));
    rest_ = without_leading(rest_.substr(row.size()), "; \t\r\n");
    return row;
}

std::string_view Table::unquoted(std::string_view field) const {
    if (brackets_each_cell_) field = field.substr(0, field.find(']'));
    if (field.size() == 1 && !is_space(field.front())) return field;
    field = trim(field);
    const bool is_quoted =
        field.size() > 1 && contains("\"'", field.front()) && field.back() == field.front();
    return is_quoted ? trim(field.substr(1, field.size() - 2)) : field;
}

} // namespace damier::life
