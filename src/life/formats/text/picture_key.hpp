#pragma once

#include "life/formats/text/drawing.hpp"

namespace damier::life {

/// The lines of a text picture, told apart.
class PictureLines {
public:
    explicit PictureLines(std::string_view text);

    [[nodiscard]] const std::optional<DeclaredSize>& size() const { return size_; }

    /// Rows come without their frame. Blank lines are rows too, once the picture has begun.
    void for_each(const std::function<void(std::string_view)>& on_row,
                  const std::function<void(std::string_view)>& on_comment = {}) const;

private:
    [[nodiscard]] bool is_comment(std::string_view content) const;

    std::string_view text_;
    std::optional<DeclaredSize> size_;
    std::string_view heading_;     // The comments at the top, with any banner around them.
    std::size_t border_width_ = 0; // Set if the first line is all `#`.
    bool is_framed_ = false;
    bool draws_with_hashes_ = false;
};

/// What the characters of a text picture stand for, worked out from those that it uses.
class PictureKey {
public:
    explicit PictureKey(const PictureLines& lines);

    /// Fails unless each character has one plain meaning.
    void check(const Reading& reading) const;
    /// Fails only at a character that no picture of any length could have.
    void check_symbols(const Reading& reading) const;
    /// The share of its characters that are out of place.
    [[nodiscard]] double misfit() const;
    /// Whether it has only the characters of plaintext.
    [[nodiscard]] bool is_plaintext() const;
    [[nodiscard]] bool has_ages() const;

    /// 0 for a dead cell.
    [[nodiscard]] Code code_of(char32_t character) const;
    /// How many columns of text a character stands for.
    static std::int64_t columns_of(char32_t character);
    /// 2 where cells are spaced out or drawn double, and otherwise 1.
    [[nodiscard]] std::int64_t columns_per_cell() const {
        return is_spaced() || (is_doubled() && !rows_come_in_pairs()) ? 2 : 1;
    }
    /// The column of the first cell. A space is a dead cell, unless every row starts with it.
    [[nodiscard]] std::int64_t indentation() const { return std::min(indentation_, right_); }
    /// The size in cells, without blank lines at the end.
    [[nodiscard]] Size size() const;

private:
    struct Symbol {
        char32_t character;
        std::string_view first_use;
        std::int64_t uses = 0;
    };

    void add_row(std::string_view row);
    void sort_out_symbols();
    /// Whether it is drawn as a Grid prints itself, with non-viable cells or ages.
    [[nodiscard]] bool is_printed_grid() const;
    [[nodiscard]] bool is_usual(const Symbol& symbol) const;
    [[nodiscard]] bool is_spaced() const;
    [[nodiscard]] bool is_doubled() const;
    [[nodiscard]] bool rows_come_in_pairs() const { return repeats_rows_ && rows_ % 2 == 0; }
    void check_layout(const Reading& reading) const;

    std::vector<Symbol> marks_; // sort_out_symbols() moves the dead symbol from here to dead_.
    std::optional<Symbol> dead_;
    bool is_printed_grid_ = false;
    bool says_none_live_ = false;
    std::string_view first_row_;
    std::string_view last_row_;
    std::string_view first_dollar_;
    std::string_view first_gap_;
    std::string_view first_tab_;
    std::int64_t last_start_ = 0; // The column at which last_row_ starts.
    std::string_view first_uneven_row_;
    std::int64_t indentation_ = coordinate_limit;
    std::int64_t right_ = 0;
    std::int64_t lines_ = 0;
    std::int64_t height_ = 0;
    std::int64_t rows_ = 0;    // Blank lines are not counted.
    bool alternates_ = true;   // Every row is a mark, a space, a mark and so on.
    bool pairs_ = true;        // In every row, each character comes twice.
    bool repeats_rows_ = true; // Each row comes twice.
    bool marks_touch_ = false; // Two characters that are not commas stand side by side.
    bool has_comments_ = false;
};

} // namespace damier::life
