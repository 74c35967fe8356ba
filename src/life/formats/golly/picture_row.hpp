#pragma once

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "life/formats/reading.hpp"

namespace damier::life {

/// Reads a row such as `.O..*`, the unit of plaintext and Life 1.05 files.
inline void read_picture_row(const Reading& reading, CellSink& cells, Point start,
                             std::string_view row) {
    for (; !row.empty(); row.remove_prefix(1), ++start.x) {
        const char c = row.front();
        if (c == 'O' || c == 'o' || c == '*') {
            cells.set_run(start, 1, alive_code);
        } else if (c != '.' && !is_space(c)) {
            reading.fail(row, tr("unexpected {} in a row of cells, which are . and O or *",
                                 quote(first_character(row))));
        }
    }
}

} // namespace damier::life
