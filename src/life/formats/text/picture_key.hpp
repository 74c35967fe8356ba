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
    std::size_t border_width_ = 0; // Of a first line that is all `#`.
    bool is_framed_ = false;
    bool draws_with_hashes_ = false;
};

/// What the characters of a text picture stand for, worked out from those that it uses.
class PictureKey {
public:
    explicit PictureKey(const PictureLines& lines);

    /// Whether it can only be a picture, and a sound one.
    [[nodiscard]] bool is_convincing() const;
    /// Fails if a character makes no sense, and warns if the picture could be read otherwise.
    void check(const Reading& reading) const;

    [[nodiscard]] bool is_alive(char32_t character) const;
    /// How many columns of text a character stands for.
    static std::int64_t columns_of(char32_t character);
    /// 2 where cells are spaced out or drawn double, and otherwise 1.
    [[nodiscard]] std::int64_t columns_per_cell() const {
        return is_spaced() || is_doubled() ? 2 : 1;
    }
    /// The column of the first cell. A space is a dead cell, unless every row starts with it.
    [[nodiscard]] std::int64_t indentation() const { return std::min(indentation_, right_); }
    /// In cells, without blank lines at the end.
    [[nodiscard]] Size size() const;

private:
    struct Symbol {
        char32_t character;
        std::string_view first_use;
    };

    void add_row(std::string_view row);
    void sort_out_symbols();
    [[nodiscard]] const Symbol* find_stray() const;
    /// A second live symbol that is not just another way to write the first.
    [[nodiscard]] const Symbol* find_rival() const;
    [[nodiscard]] bool is_spaced() const;
    [[nodiscard]] bool is_doubled() const;

    std::vector<Symbol> live_;
    bool has_dead_ = false;
    bool has_gap_ = false; // A space within a row.
    std::string_view first_row_;
    std::string_view first_dollar_;
    std::int64_t indentation_ = coordinate_limit;
    std::int64_t right_ = 0;
    std::int64_t lines_ = 0;
    std::int64_t height_ = 0;
    std::int64_t rows_ = 0; // Those that are not blank.
    std::int64_t dots_ = 0;
    std::int64_t marks_ = 0; // Characters that are not spaces.
    bool is_even_ = true;
    bool alternates_ = true; // A mark, a space, a mark, in every row.
    bool pairs_ = true;      // Each character comes twice, in every row.
    bool has_comments_ = false;
};

} // namespace damier::life
