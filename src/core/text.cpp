#include "core/text.hpp"

#include "core/unicode.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <sstream>

namespace damier {
namespace {

/// Stops early once the result is too large, so that `9^999999999999` costs nothing.
BigInt bounded_power(const BigInt& base, std::int64_t exponent) {
    if (base <= 1) return exponent == 0 ? BigInt(1) : base;
    BigInt result = 1;
    for (; exponent > 0 && result.bit_width() <= max_count_bits; --exponent) result = result * base;
    return result;
}

std::optional<BigInt> evaluate_count(std::string_view text) {
    const std::size_t mark = text.find_first_of("^eE");
    std::string digits(text.substr(0, mark));
    if (digits.empty() || !is_digit(digits.front())) return std::nullopt;
    std::erase(digits, '_');
    if (mark == std::string_view::npos) return BigInt::parse(digits);

    std::int64_t exponent = parse_integer(text.substr(mark + 1)).value_or(-1);
    if (exponent < 0) return std::nullopt;
    const bool scientific = text[mark] != '^';
    if (const std::size_t point = digits.find('.'); scientific && point != std::string::npos) {
        digits.erase(point, 1);
        exponent -= static_cast<std::int64_t>(digits.size() - point);
    }
    const auto number = BigInt::parse(digits);
    if (!number || exponent < 0) return std::nullopt;
    return scientific ? *number * bounded_power(10, exponent) : bounded_power(*number, exponent);
}

} // namespace

std::string to_lower(std::string_view text) {
    std::string lowered(text);
    for (char& c : lowered) c = to_lower(c);
    return lowered;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos && !from.empty();
         at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

bool holds_only(std::string_view text, std::string_view characters) {
    return std::ranges::all_of(
        text, [&](char c) { return is_space(c) || characters.find(c) != std::string_view::npos; });
}

bool starts_with_any_case(std::string_view text, std::string_view prefix) {
    return to_lower(text.substr(0, prefix.size())) == to_lower(prefix);
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    return text;
}

std::string_view take_word(std::string_view& text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    const std::string_view word(text.begin(), std::ranges::find_if(text, is_space));
    text.remove_prefix(word.size());
    return word;
}

std::string_view take_line(std::string_view& text) {
    // The search goes piece by piece, or a file with only CRs would be read to its end for each LF.
    constexpr std::size_t piece = 256;
    std::size_t length = 0;
    for (std::size_t found = piece; found == piece; length += found) {
        std::string_view ahead = text.substr(length, piece);
        ahead = ahead.substr(0, ahead.find('\n'));
        found = std::min(ahead.find('\r'), ahead.size());
    }
    const std::string_view line = text.substr(0, length);
    text.remove_prefix(line.size());
    // CR CR LF is what a CRLF file becomes after a second conversion.
    if (text.starts_with("\r\r\n")) text.remove_prefix(1);
    if (text.starts_with("\r\n")) text.remove_prefix(1);
    if (!text.empty()) text.remove_prefix(1);
    return line;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (;;) {
        const std::size_t end = text.find(separator);
        parts.push_back(text.substr(0, end));
        if (end == std::string_view::npos) return parts;
        text.remove_prefix(end + 1);
    }
}

std::vector<std::string_view> split_words(std::string_view text) {
    std::vector<std::string_view> words;
    for (auto word = take_word(text); !word.empty(); word = take_word(text)) words.push_back(word);
    return words;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    if (text.size() > 1 && text[0] == '+' && is_digit(text[1])) text.remove_prefix(1);
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return value;
}

BigInt parse_count(std::string_view text) {
    const auto count = evaluate_count(trim(text));
    if (!count) {
        throw Error(tr("{} is not a count such as 1000, 1_000_000, 1e6 or 2^40", quote(text)));
    }
    if (count->bit_width() > max_count_bits) {
        throw Error(tr("{} is too large: counts are below 2^{}", quote(text), max_count_bits));
    }
    return *count;
}

std::int64_t parse_between(std::string_view text, std::int64_t least, std::int64_t most) {
    const auto count = parse_count(text).to_int64();
    if (count && *count >= least && *count <= most) return *count;
    throw Error(tr("{} is not from {} to {}", quote(text), least, with_commas(most)));
}

Size parse_size(std::string_view text, std::int64_t longest) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string_view::npos)
        throw Error(tr("{} is not a size such as 64x48", quote(text)));
    return {parse_between(text.substr(0, cross), 1, longest),
            parse_between(text.substr(cross + 1), 1, longest)};
}

double parse_amount(std::string_view text, int most) {
    std::string digits(text);
    // In 1,000 the comma could as well stand between thousands, so it is refused.
    if (const std::size_t comma = digits.find(',');
        comma != std::string::npos &&
        (comma == 0 || digits[0] == '0' || digits.size() != comma + 4))
        digits[comma] = '.';
    double amount = -1;
    std::istringstream in(digits);
    in.imbue(std::locale::classic());
    if (in >> std::noskipws >> amount && in.eof() && amount >= 0 && amount <= most) return amount;
    throw Error(
        tr("{} is not a number, such as 0.5, from 0 to {}", quote(text), with_commas(most)));
}

std::uint64_t parse_seed(std::string_view text) {
    const BigInt seed = parse_count(text);
    if (seed.bit_width() > 64) throw Error(tr("{} is not below 2^64", quote(text)));
    return std::stoull(seed.to_string());
}

std::string list_of_choices(const std::vector<std::string>& choices) {
    if (choices.size() == 1) return choices.front();
    return tr("{} or {}", fmt::format("{}", fmt::join(choices.begin(), choices.end() - 1, ", ")),
              choices.back());
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 48;
    std::string shown;
    for (const char c : text.substr(0, longest)) {
        // As a space, the character that a message is about would be invisible.
        const bool is_control =
            (static_cast<unsigned char>(c) < ' ' && !is_space(c)) || c == '\x7F';
        shown += is_control ? fmt::format("\\x{:02X}", int{c}) : std::string(1, c);
    }
    return tr("\"{}\"", printable(shown) + (text.size() > longest ? "..." : ""));
}

} // namespace damier
