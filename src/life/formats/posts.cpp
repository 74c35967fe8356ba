#include "life/formats/posts.hpp"

#include "core/text.hpp"
#include "life/formats/text/matrix_layout.hpp"

#include <algorithm>
#include <array>

namespace damier::life {
namespace {

constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }

/// The length of the tag, such as `<pre>` or `[/code]`, that `text` starts with, or 0.
std::size_t tag_length(std::string_view text) {
    constexpr std::size_t longest_tag = 300;
    if (!text.starts_with('<') && !text.starts_with('[')) return 0;
    text = first_line(text.substr(0, longest_tag));
    const std::size_t end = text.find(text[0] == '<' ? '>' : ']');
    if (end == std::string_view::npos) return 0;
    const std::string_view inside = text.substr(text[1] == '/' ? 2 : 1);
    const auto name = std::ranges::find_if_not(inside, is_letter) - inside.begin();
    // A macrocell file starts with `[M2]`.
    return name >= (text[0] == '<' ? 1 : 3) ? end + 1 : 0;
}

/// Some markup, and the character that it stands for.
struct Markup {
    std::size_t length = 0;
    char meaning = ' ';
};

Markup markup_at(std::string_view text, bool starts_line) {
    static constexpr auto escapes =
        std::to_array<std::pair<std::string_view, char>>({{"&nbsp;", ' '},
                                                          {"&#36;", '$'},
                                                          {"&#33;", '!'},
                                                          {"&#10;", '\n'},
                                                          {"\\n", '\n'},
                                                          {"\\r", ' '},
                                                          {"\\$", '$'},
                                                          {"\\!", '!'},
                                                          {"\\#", '#'}});
    for (const auto& [escape, meaning] : escapes) {
        if (text.starts_with(escape)) return {escape.size(), meaning};
    }
    if (starts_line && text.starts_with('>')) return {1};
    if (starts_line && text.starts_with("&gt;")) return {4};
    // A fence may name the language of what follows.
    if (text.starts_with("```") && std::ranges::all_of(trim(first_line(text).substr(3)), is_letter))
        return {first_line(text).size()};
    if (text.starts_with('`')) return {1};
    const std::size_t tag = tag_length(text);
    const auto is_named = [&](std::string_view start) { return starts_with_any_case(text, start); };
    const bool ends_line =
        std::ranges::any_of(std::array{"<br", "</p>", "</div>", "</li>"}, is_named);
    return {tag, ends_line ? '\n' : ' '};
}

std::string without_markup(std::string_view text) {
    std::string plain;
    for (bool starts_line = true; !text.empty();) {
        const auto [length, meaning] = markup_at(text, starts_line);
        // Padding keeps the columns, so that an error still points at the right place.
        if (length > 0) plain.append(length - 1, ' ');
        plain += length > 0 ? meaning : text.front();
        text.remove_prefix(std::max<std::size_t>(1, length));
        starts_line =
            plain.back() == '\n' || plain.back() == '\r' || (starts_line && is_space(plain.back()));
    }
    return plain;
}

/// Where the first `x = 3, y =` is, or npos.
std::size_t find_rle_header(std::string_view text) {
    constexpr std::size_t longest_start = 64;
    for (std::size_t at = 0; (at = text.find_first_of("xX", at)) != std::string_view::npos; ++at) {
        if (at > 0 && is_letter(text[at - 1])) continue;
        std::string start = to_lower(first_line(text.substr(at, longest_start)));
        std::erase_if(start, is_space);
        const std::size_t comma = start.find(",y=");
        if (start.starts_with("x=") && comma != std::string::npos &&
            parse_integer(std::string_view(start).substr(2, comma - 2)))
            return at;
    }
    return std::string_view::npos;
}

} // namespace

std::optional<Post> plain_post(std::string_view text) {
    constexpr std::size_t largest_post = 16 << 20;
    if (text.size() > largest_post) return std::nullopt;
    Post post{without_markup(text)};
    const std::size_t header = find_rle_header(post.text);
    if (header == std::string::npos) return post;
    const std::size_t line = post.text.find_last_of("\r\n", header) + 1;
    std::string before = post.text.substr(line, header - line);
    if (trim(before).empty()) return post;
    post.splits_a_comment = trim(before).starts_with('#') || trim(before).starts_with('!');
    // Runs that a comment only happens to come before would have no end.
    if (post.splits_a_comment && post.text.find('!', header) == std::string::npos)
        return Post{std::string(text)};
    for (const std::string marker : {" #N ", " #O ", " #C", " #c ", " #r "}) {
        const std::string on_its_own_line = '\n' + marker.substr(1);
        before = replace_all(std::move(before), marker, on_its_own_line);
    }
    post.text.replace(line, header - line, before + '\n');
    return post;
}

bool has_words(std::string_view line) {
    const auto is_small = [](char c, bool) { return c >= 'a' && c <= 'z' && c != 'o' && c != 'x'; };
    return !std::ranges::search_n(line, 3, true, is_small).empty();
}

bool take_title(std::string_view& text) {
    std::string_view rest = text;
    std::string_view line;
    while (line.empty() && !rest.empty()) line = trim(take_line(rest));
    const auto is_wordy = [](char c) {
        return is_letter(c) && to_lower(c) != 'o' && to_lower(c) != 'x';
    };
    const auto letters = std::ranges::count_if(line, is_wordy);
    // Words may stand beside a first row of cells, or beside a size.
    const auto words = split_words(line.substr(0, 256));
    const auto is_row = [&](std::string_view word) {
        const bool is_drawn =
            holds_only(word, ".Oo*Xx#") && !holds_only(word, ".") && !holds_only(word, "#");
        return (is_drawn && (word.size() > 1 || word.data() == line.data())) ||
               (holds_only(word, "01") && word.size() > 2);
    };
    if (words.empty() || parse_integer(words.front()) || std::ranges::any_of(words, is_row))
        return false;
    const bool is_fence = line.starts_with("```") || to_lower(line) == "[code]";
    if (!is_fence && (letters < 3 || 3 * letters <= std::ssize(line) || is_damaged_row(line)))
        return false;
    text = rest;
    return true;
}

bool could_follow_a_title(std::string_view text) {
    text = trim(text);
    return first_line(text).size() < text.size() || text.find(']') != std::string_view::npos ||
           (holds_only(text, ".Oo*") && !holds_only(text, ".")) ||
           (text.ends_with('!') && text.find('$') != std::string_view::npos);
}

} // namespace damier::life
