#include "life/formats/prose.hpp"

#include "core/translate.hpp"
#include "life/formats/detection.hpp"
#include "life/formats/golly/picture_row.hpp"
#include "life/formats/golly/run_length.hpp"

namespace damier::life {
namespace {

constexpr int longest_post = 200;
constexpr int longest_title = 3;
/// Each line of a post is tried as the start of a pattern, on no more than this many bytes.
constexpr std::size_t glance = 1 << 18;

/// Whether a line has words, and so is no damaged row of cells.
bool is_prose(std::string_view line) {
    const auto is_letter = [](char c) {
        return to_lower(c) >= 'a' && to_lower(c) <= 'z' && to_lower(c) != 'o';
    };
    return line.starts_with("```") || 3 * std::ranges::count_if(line, is_letter) > std::ssize(line);
}

std::string_view first_line_after_comments(std::string_view text) {
    std::string_view line;
    while (!text.empty() && (line.empty() || line.starts_with('#'))) line = trim(take_line(text));
    return line;
}

bool draws_a_cell(std::string_view text) {
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        if (holds_only(line, picture_characters) && !holds_only(line, ".")) return true;
    }
    return false;
}

bool is_drawing(const FileFormat* format) {
    return format == &matrix_format || format == &text_picture_format;
}

/// A lone `100` or `xxx` below some words is no pattern, though a row of `.` and `O` is.
bool has_several_rows(std::string_view text) {
    return first_line(text).size() < text.size() || holds_only(text, picture_characters) ||
           text.find(']') != std::string_view::npos;
}

bool starts_with_a_pattern(std::string_view text) {
    const FileFormat* declared = format_by_signature(text);
    if (declared == nullptr) return format_by_look(text) != nullptr;
    // A post may start with a heading, which looks like a comment.
    const std::string_view line = first_line_after_comments(text);
    return declared != &rle_format || !is_prose(line) ||
           line.find_first_of("=$!") != std::string_view::npos ||
           line.find(' ') == std::string_view::npos;
}

/// Moves `text` past the words above a pattern. A damaged header must not pass for such words, so
/// runs with no header of their own are never taken.
const FileFormat* find_below_words(std::string_view& text) {
    bool is_title = true;
    for (int lines = 0; lines < longest_post && !text.empty(); ++lines) {
        if (starts_with_any_case(text, "[code]")) {
            text.remove_prefix(6);
        } else {
            is_title = is_prose(trim(take_line(text))) && is_title && lines < longest_title;
        }
        text = trim(text);
        const std::string_view start = text.substr(0, glance);
        const FileFormat* format = format_by_signature(start);
        if (format == &rle_format && !is_rle_header(first_line_after_comments(start))) continue;
        if (format != nullptr && !is_drawing(format)) return format;
        format = is_title && !text.empty() ? format_by_look(text) : nullptr;
        if (is_drawing(format) && !has_several_rows(text)) continue;
        if (format == &plaintext_format && !draws_a_cell(text)) continue;
        if (format != nullptr && format != &rle_format) return format;
    }
    return nullptr;
}

} // namespace

bool has_words(std::string_view line) {
    const auto is_small = [](char c, bool) { return c >= 'a' && c <= 'z' && c != 'o' && c != 'x'; };
    return !std::ranges::search_n(line, 3, true, is_small).empty();
}

void skip_prose(Reading& reading) {
    const std::string_view text = trim(reading.text());
    if (text.empty() || starts_with_a_pattern(text)) return;
    std::string_view pattern = text;
    const FileFormat* format = find_below_words(pattern);
    if (format == nullptr) return;

    // A picture's first row keeps its indentation.
    const std::size_t start =
        text.substr(0, to_size(pattern.data() - text.data())).find_last_not_of(" \t") + 1;
    reading.skip_to(text.substr(start));
    std::string_view words = reading.skipped();
    reading.warn(text, tr("read the text above the pattern as a comment: {}", quote(words)));
    // RLE has no signature, so some of these lines may be its own. Its reader goes through them.
    while (format != &rle_format && !words.empty()) reading.add_remark(take_line(words));
}

} // namespace damier::life
