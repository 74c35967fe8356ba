#pragma once

#include "life/formats/text/drawing.hpp"
#include "life/formats/text/table.hpp"

namespace damier::life {

/// Whether a field is a live cell or a dead one; nothing if it is neither.
std::optional<bool> cell_in_field(std::string_view field);

/// Whether a line that is no row of cells could be one with a slip, such as `TRUE,FALS` or `#0 1`.
bool is_damaged_row(std::string_view line);

/// Where the cells are in a table: below any size and any row of labels, and right of any column
/// of them.
class MatrixLayout {
public:
    explicit MatrixLayout(std::string_view text);

    /// The table is positioned at the first row of cells.
    Table table;
    std::optional<DeclaredSize> size;
    /// The `2` of labels such as `0 1 2`, which could as well be cells with a slip. Empty for any
    /// others.
    std::string_view doubtful_labels;
    bool has_column_labels = false;
    bool has_row_labels = false;
    /// Whether rows are digits with no separator, as in `010`.
    bool is_packed = false;

    /// Visits the field of each cell in a row of the table.
    template <class Visit> void for_each_cell(std::string_view row, Visit visit) const {
        if (is_packed) {
            for (row = trim(row); !row.empty(); row.remove_prefix(1)) visit(row.substr(0, 1));
            return;
        }
        bool is_label = has_row_labels;
        table.for_each_field(row, [&](std::string_view field) {
            if (!std::exchange(is_label, false)) visit(field);
        });
    }

    /// Fails if the rows are numbered, and the one at that index has the wrong number.
    void check_label(const Reading& reading, std::string_view row, std::int64_t index) const;

    struct RowSummary {
        std::int64_t fields = 0;
        std::int64_t width = 0;  ///< The fields up to the last that is not empty.
        std::int64_t faults = 0; ///< Fields that are not cells.
        bool has_digit = false;

        [[nodiscard]] bool is_valid() const { return faults == 0; }
    };
    [[nodiscard]] RowSummary summarise(std::string_view row) const;

private:
    void find_size();
    void find_column_labels();
    void find_row_labels();
    /// The first row of cells, if they started where the table now is.
    RowSummary try_first_row();

    std::optional<std::int64_t> first_row_number_;
    bool has_corner_ = false; // Whether the first column has no label.
};

} // namespace damier::life
