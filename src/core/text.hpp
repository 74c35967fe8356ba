#pragma once

#include "core/translate.hpp"

#include <damier/big_int.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace damier {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }

std::string to_lower(std::string_view text);
std::string replace_all(std::string text, std::string_view from, std::string_view to);
/// Whether `text` has nothing but `characters` and spaces.
bool holds_only(std::string_view text, std::string_view characters);
bool starts_with_any_case(std::string_view text, std::string_view prefix);

// The views that these return point into `text`, even when empty, so errors can locate them.
std::string_view trim(std::string_view text);
std::string_view take_word(std::string_view& text);
/// Removes one line and its LF, CRLF or CR from the front of `text`, and returns the line.
std::string_view take_line(std::string_view& text);
inline std::string_view first_line(std::string_view text) { return take_line(text); }
std::vector<std::string_view> split(std::string_view text, char separator);
std::vector<std::string_view> split_words(std::string_view text);

/// Decimal digits after an optional sign.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// A count that a user types has at most this many bits.
#ifdef __wasm__
// Trees are walked by recursion, a level for each bit, and Chromium's stack ends before 3,000.
inline constexpr int max_count_bits = 1'000;
#else
inline constexpr int max_count_bits = 10'000;
#endif
/// A file's generation or position, which many runs may have added to.
inline constexpr int max_file_number_bits = max_count_bits + 64;

/// Reads `1000000`, `1_000_000`, `1e6` or `2^40`. Throws Error for anything else.
BigInt parse_count(std::string_view text);

struct Size {
    std::int64_t width;
    std::int64_t height;
    friend bool operator==(const Size&, const Size&) = default;
};

// The parsers below throw Error for bad text.
/// A count from `least` to `most`.
std::int64_t parse_between(std::string_view text, std::int64_t least, std::int64_t most);
/// `WIDTHxHEIGHT`, each from 1 to `longest`.
Size parse_size(std::string_view text, std::int64_t longest);
/// A number from 0 to `most`, perhaps with a fraction, after a point or a comma.
double parse_amount(std::string_view text, int most);
/// A seed is a count from 0 to 2^64 - 1.
std::uint64_t parse_seed(std::string_view text);

/// Joins one or more choices as `a, b or c`.
std::string list_of_choices(const std::vector<std::string>& choices);

/// A short, harmless quotation of a user's text, for messages.
std::string quote(std::string_view text);

} // namespace damier
