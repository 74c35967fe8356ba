#pragma once

#include <optional>
#include <string>
#include <string_view>

// What surrounds a pattern that was copied from a forum, a page or a report.

namespace damier::life {

/// A pattern's signature is looked for in this many lines.
inline constexpr int longest_post = 200;

struct Post {
    std::string text;
    /// Whether the header was found within a comment's line.
    bool splits_a_comment = false;
};

/// The text with spaces in place of any markup of quotations, Markdown, HTML or BBCode, and with an
/// RLE's header and comments each starting a line. Nothing if it is too long to be a post.
std::optional<Post> plain_post(std::string_view text);

/// Whether a line has a word of three small letters, as a wrapped comment has and no row of cells.
bool has_words(std::string_view line);

/// Removes the first line if it is words, and so is no damaged row of cells.
bool take_title(std::string_view& text);

/// A lone `100` or `xxx` below some words is no pattern, though a row of `.` and `O` is.
bool could_follow_a_title(std::string_view text);

} // namespace damier::life
