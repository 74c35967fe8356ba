#include "core/unicode.hpp"

#include "core/platform/encodings.hpp"

#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <span>

namespace damier {
namespace {

constexpr bool steers_terminal(char32_t code) {
    const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || reorders;
}

} // namespace

bool needs_decoding(std::string_view bytes) {
    // A count, since a loop with no early exit is vectorised.
    return std::ranges::count_if(bytes,
                                 [](char byte) { return static_cast<signed char>(byte) <= 0; }) > 0;
}

std::string decode_text(std::string bytes) {
    if (!needs_decoding(bytes)) return bytes;
    bytes = from_any_utf16(std::move(bytes));
    std::string text;
    text.reserve(bytes.size());
    for (std::string_view rest = bytes; !rest.empty();) {
        const char32_t code = take_character(rest);
        if (code != U'\uFEFF' || !text.empty()) append_utf8(text, code == U'\u00A0' ? U' ' : code);
    }
    return text;
}

void append_utf8(std::string& out, char32_t code) {
    std::array<std::uint8_t, U8_MAX_LENGTH> bytes{};
    std::size_t length = 0;
    U8_APPEND_UNSAFE(bytes, length, code);
    for (const std::uint8_t byte : std::span(bytes).first(length)) out += static_cast<char>(byte);
}

char32_t take_character(std::string_view& text) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    std::size_t length = 0;
    UChar32 code = 0;
    U8_NEXT(bytes, length, text.size(), code); // NOLINT(bugprone-inc-dec-in-conditions): ICU's
    text.remove_prefix(code < 0 ? 1 : length);
    return code < 0 ? bytes[0] : static_cast<char32_t>(code);
}

std::string_view first_character(std::string_view text) {
    std::string_view rest = text;
    take_character(rest);
    return text.substr(0, text.size() - rest.size());
}

std::string printable(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const char32_t code = take_character(text);
        // XML allows neither U+FFFE nor U+FFFF.
        append_utf8(safe, steers_terminal(code) || (code | 1) == 0xFFFF ? U' ' : code);
    }
    return safe;
}

std::size_t characters_in(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) take_character(text);
    return count;
}

std::string capitalised(std::string_view text) {
    std::string result;
    if (!text.empty()) append_utf8(result, to_title_case(take_character(text)));
    return result.append(text);
}

} // namespace damier
