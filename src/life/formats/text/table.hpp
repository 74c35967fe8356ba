#pragma once

#include "core/text.hpp"

#include <algorithm>

namespace damier::life {

/// Whether a line of a table is a comment, which starts with `#`, `!`, `%` or `//`.
bool is_table_comment(std::string_view line);

/// Cuts text into rows and fields, as spreadsheets export them and as Python, C, JSON and MATLAB
/// write arrays. A copy remembers its place. Every result is a view into the text.
class Table {
public:
    explicit Table(std::string_view text);

    /// A space stands for any whitespace.
    [[nodiscard]] char separator() const { return separator_; }
    [[nodiscard]] bool has_brackets() const { return has_brackets_; }
    /// Whether the table writes out its zeros. If not, an empty row is a row of them.
    [[nodiscard]] bool has_zeros() const { return has_zeros_; }

    /// The text from the next row on.
    [[nodiscard]] std::string_view rest() const { return rest_; }
    void skip_to(std::string_view rest) { rest_ = rest; }
    /// After the last row, whatever follows the table's last bracket and is not part of it.
    [[nodiscard]] std::string_view tail() const { return tail_; }

    /// Passes over comments and blank lines, so that rest() starts with a row.
    void skip_filler();
    std::optional<std::string_view> next_row();

    /// Visits each field, without the spaces and quotes around it.
    template <class Visit> void for_each_field(std::string_view row, Visit visit) const {
        if (separator_ == ' ') {
            while (!(row = trim(row)).empty()) visit(unquoted(take_field(row, is_space)));
            return;
        }
        while (true) {
            visit(unquoted(take_field(row, [this](char c) { return c == separator_; })));
            if (row.empty()) return;
            row.remove_prefix(1);
        }
    }

private:
    template <class Test> static std::string_view take_field(std::string_view& row, Test ends) {
        bool is_quoted = false;
        const std::string_view field(row.begin(), std::ranges::find_if(row, [&](char c) {
                                         is_quoted ^= c == '"';
                                         return !is_quoted && ends(c);
                                     }));
        row.remove_prefix(field.size());
        return field;
    }
    [[nodiscard]] std::string_view unquoted(std::string_view field) const;

    void find_brackets();
    void find_separator();
    [[nodiscard]] bool is_filler(std::string_view line) const;
    std::string_view take_bracketed_row();

    std::string_view rest_;
    std::string_view tail_;
    char separator_ = ' ';
    bool has_zeros_ = false;
    bool has_brackets_ = false;
    bool brackets_each_row_ = false;
    bool brackets_each_cell_ = false;
};

} // namespace damier::life
