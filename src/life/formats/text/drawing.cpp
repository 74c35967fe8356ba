#include "life/formats/text/drawing.hpp"

#include "life/formats/rule_text.hpp"

namespace damier::life {
namespace {

/// Empty unless the line is only positive numbers.
std::vector<std::int64_t> numbers_in(std::string_view line) {
    constexpr std::size_t longest = 80;
    if (line.size() > longest) return {};
    std::string spaced(line);
    std::ranges::replace_if(
        spaced, [](char c) { return std::string_view(",;:|xX\"").find(c) != std::string::npos; },
        ' ');
    std::vector<std::int64_t> numbers;
    for (const std::string_view word : split_words(spaced)) {
        const std::int64_t number = parse_integer(word).value_or(0);
        if (number < 1 || word.front() == '0') return {};
        numbers.push_back(number);
    }
    return numbers;
}

} // namespace

std::string_view opening_lines(std::string_view text) {
    constexpr std::size_t enough = 1 << 16;
    return text.size() < enough ? text
                                : text.substr(0, enough + first_line(text.substr(enough)).size());
}

void keep_comment(Reading& reading, std::string_view line) {
    if (starts_with_any_case(line, "#r")) {
        if (const auto rule = rule_after_marker(line, reading.rules))
            return reading.set_rule(*rule);
    }
    if (line.starts_with('#') && !line.starts_with("# ")) return reading.add_hash_comment(line);
    reading.add_remark(line.substr(line.starts_with("//") ? 2 : 1));
}

bool closes_a_quotation(std::string_view line) { return line == "```" || line == "[/code]"; }

bool is_frame_line(std::string_view line) {
    line = trim(line);
    return (line.starts_with("+-") || line.starts_with("|-") || line.starts_with("| --")) &&
           line.back() == line.front() && holds_only(line, "+-|");
}

std::string_view unframed(std::string_view line) {
    const std::string_view content = trim(line);
    const bool is_framed = content.size() > 2 && content.front() == '|' && content.back() == '|';
    return is_framed ? content.substr(1, content.size() - 2) : line;
}

Size DeclaredSize::checked(const Reading& reading, Size size) const {
    for (const Size whole : {Size{second, first}, Size{first, second}}) {
        if (whole.height == size.height && whole.width >= size.width) return whole;
    }
    reading.fail(text, tr("the file gives its size as {}, but has {} of {}", quote(text),
                          counted(size.height, Unit::row), counted(size.width, Unit::cell)));
}

std::optional<DeclaredSize> take_size(std::string_view& text) {
    std::string_view rest = text;
    const std::string_view line = trim(take_line(rest));
    const auto numbers = numbers_in(line);
    // A third number is how many generations the program was to run.
    if (numbers.empty() || numbers.size() > 3) return std::nullopt;
    text = rest;
    if (numbers.size() > 1) return DeclaredSize{line, numbers[0], numbers[1]};

    const std::string_view next = trim(take_line(rest));
    const auto others = numbers_in(next);
    // `101` after a side of 3 is a row, and not a second side.
    const bool is_row = holds_only(next, "01") && std::ssize(next) == numbers[0];
    if (others.size() != 1 || is_row || !std::ranges::all_of(next, is_digit))
        return DeclaredSize{line, numbers[0], numbers[0]};
    text = rest;
    return DeclaredSize{{line.begin(), next.end()}, numbers[0], others[0]};
}

} // namespace damier::life
