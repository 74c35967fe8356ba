#pragma once

#include "life/formats/reading.hpp"

// What the formats with no signature have around their cells: comments, a size and a frame.

namespace damier::life {

/// The whole lines at the start of `text`, enough to tell its form by.
std::string_view opening_lines(std::string_view text);

/// Counts how many parts of a text do not fit a format.
class Misfit {
public:
    void add(bool fits) {
        ++parts_;
        misfits_ += fits ? 0 : 1;
    }
    /// The share of the parts that do not fit, from 0 to 1. It is 1 if there are no parts.
    [[nodiscard]] double share() const { return parts_ == 0 ? 1 : misfits_ / parts_; }

private:
    double parts_ = 0;
    double misfits_ = 0;
};

/// Keeps a comment that starts with `#`, `!`, `%` or `//`.
void keep_comment(Reading& reading, std::string_view line);

/// Whether a line is what ends a block of code in a post.
bool closes_a_quotation(std::string_view line);

/// Whether a line is the top or the bottom of a frame, such as `+---+`, or rules a table.
bool is_frame_line(std::string_view line);
/// What is between the bars of `|.O.|`, or the line itself.
std::string_view unframed(std::string_view line);

/// A heading such as `3 5`, `3,5` or `3x5`, one with a number on each of two lines, or the side of
/// a square. Programs differ on which number comes first.
struct DeclaredSize {
    std::string_view text;
    std::int64_t first = 0;
    std::int64_t second = 0;

    [[nodiscard]] bool has_side(std::int64_t side) const { return side == first || side == second; }
    [[nodiscard]] bool matches(Size size) const {
        return size == Size{first, second} || size == Size{second, first};
    }
    /// The whole size of a drawing whose rows, which may be short, fill `size`. Fails if they do
    /// not fit it.
    [[nodiscard]] Size checked(const Reading& reading, Size size) const;
};

/// Removes a size from the front of `text`, if there is one.
std::optional<DeclaredSize> take_size(std::string_view& text);

} // namespace damier::life
