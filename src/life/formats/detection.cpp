#include "life/formats/detection.hpp"

#include "core/text.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/picture_row.hpp"

#include <fmt/format.h>

namespace damier::life {
namespace {

constexpr int longest_post = 200;
constexpr int longest_title = 3;
/// Each line of a post is tried as the start of a pattern, on no more than this many bytes.
constexpr std::size_t glance = 1 << 18;

bool holds_only(std::string_view text, std::string_view characters) {
    return std::ranges::all_of(
        text, [&](char c) { return is_space(c) || characters.find(c) != std::string_view::npos; });
}

bool is_grid_file(std::string_view text) {
    const bool two_integers = parse_integer(take_word(text)) && parse_integer(take_word(text));
    // A third integer settles it, whatever remarks follow the data.
    return two_integers &&
           (parse_integer(take_word(text)) || text.find_first_of("bo$!") == std::string_view::npos);
}

/// After `#` lines alone, `#P` blocks of rows are Life 1.05 and anything else is RLE.
Reader reader_after_comments(std::string_view text) {
    bool positioned = false;
    while (!text.empty()) {
        const std::string_view line = trim(take_line(text));
        if (starts_with_any_case(line, "#Life 1.06")) return read_life106;
        if (starts_with_any_case(line, "#Life 1.05")) return read_life105;
        positioned |= line.starts_with("#P ");
        if (!line.empty() && !line.starts_with('#'))
            return positioned && holds_only(line, ".*") ? read_life105 : read_rle;
    }
    return read_rle;
}

/// By a line that could hardly be anything else; null if `text` does not start with one.
Reader by_signature(std::string_view text) {
    std::string_view rest = text;
    const std::string_view line = take_line(rest);
    if (starts_with_any_case(line, "[M2]")) return read_macrocell;
    if (starts_with_any_case(line, "#MCell")) return read_mcell;
    if (starts_with_any_case(line, "#Life ") && line.find("1.0") != std::string_view::npos) {
        return line.find("1.06") != std::string_view::npos ? read_life106 : read_life105;
    }
    if (line.starts_with('#')) return reader_after_comments(text);
    return is_rle_header(line) ? read_rle : nullptr;
}

Reader by_look(std::string_view text) {
    std::string_view rest = text;
    const std::string_view line = take_line(rest);
    if (is_grid_file(text)) return read_grid_file;
    if (line.starts_with('!')) return read_plaintext;
    if (is_apgcode(line)) return read_apgcode;
    const std::string_view runs = text.substr(0, text.find('!'));
    if (holds_only(runs, "bo$0123456789") && runs.find_first_of("bo$") != std::string_view::npos &&
        (runs.size() < text.size() || !holds_only(runs, "bo$"))) {
        return read_rle;
    }
    return holds_only(line, picture_characters) ? read_plaintext : nullptr;
}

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

/// Moves `text` past the words above a pattern. A damaged header must not pass for such words, so
/// runs with no header of their own are never taken.
Reader below_words(std::string_view& text) {
    bool is_title = true;
    for (int lines = 0; lines < longest_post && !text.empty(); ++lines) {
        if (starts_with_any_case(text, "[code]")) {
            text.remove_prefix(6);
        } else {
            is_title = is_prose(trim(take_line(text))) && is_title && lines < longest_title;
        }
        text = trim(text);
        const std::string_view start = text.substr(0, glance);
        Reader reader = by_signature(start);
        if (reader == read_rle && !is_rle_header(first_line_after_comments(start))) continue;
        if (reader != nullptr) return reader;
        reader = is_title && !text.empty() ? by_look(text) : nullptr;
        if (reader == read_plaintext && !draws_a_cell(text)) continue;
        if (reader != nullptr && reader != read_rle) return reader;
    }
    return nullptr;
}

} // namespace

Reader detect(Reading& reading) {
    const std::string_view text = trim(reading.text());
    if (text.empty()) reading.fail(text, "the file is empty");
    const Reader declared = by_signature(text);
    // A post may start with a heading, which looks like a comment.
    const std::string_view line = first_line_after_comments(text);
    const bool is_post = declared == read_rle && is_prose(line) &&
                         line.find_first_of("=$!") == std::string_view::npos &&
                         line.find(' ') != std::string_view::npos;
    if (declared != nullptr && !is_post) return declared;
    if (const Reader reader = by_look(text)) return reader;
    if (text.starts_with("PK\x03\x04"))
        reading.fail(text, "this is a zip archive; unpack it and open a pattern inside");

    std::string_view words = text;
    std::string_view pattern = text;
    const Reader reader = below_words(pattern);
    if (reader == nullptr && declared != nullptr) return declared;
    if (reader == nullptr) {
        reading.fail(text,
                     "this is not a pattern in any format that damier reads: it starts with " +
                         quote(take_line(words)));
    }
    // A picture's first row keeps its indentation.
    const std::size_t start =
        text.substr(0, to_size(pattern.data() - text.data())).find_last_not_of(" \t") + 1;
    reading.skip_to(text.substr(start));
    words = reading.skipped();
    reading.warn(text, "read the text above the pattern as a comment: " + quote(words));
    // RLE has no signature, so some of these lines may be its own, and its reader goes through
    // them.
    while (reader != read_rle && !words.empty()) reading.add_remark(take_line(words));
    return reader;
}

} // namespace damier::life
