#include "core/unicode.hpp"

#include <array>
#include <bit>
#include <cstddef>

namespace damier {
namespace {

struct Character {
    char32_t code;
    std::size_t length;
};

constexpr char32_t byte_at(std::string_view text, std::size_t index) {
    return static_cast<unsigned char>(text[index]);
}

constexpr bool is_surrogate(char32_t code) { return code >= 0xD800 && code < 0xE000; }

Character decode_utf8_or_latin1(std::string_view text) {
    const Character latin1{byte_at(text, 0), 1};
    const auto length =
        static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text[0])));
    if (length < 2 || length > 4 || length > text.size()) return latin1;
    char32_t code = latin1.code & (0x7FU >> length);
    for (std::size_t i = 1; i < length; ++i) {
        if ((byte_at(text, i) & 0xC0) != 0x80) return latin1;
        code = (code << 6) | (byte_at(text, i) & 0x3F);
    }
    constexpr std::array<char32_t, 5> smallest_of_length{0, 0, 0x80, 0x800, 0x10000};
    if (code < smallest_of_length[length] || code > 0x10FFFF || is_surrogate(code)) return latin1;
    return {code, length};
}

std::string from_utf16(std::string_view bytes, std::endian order) {
    const std::size_t high = order == std::endian::big ? 0 : 1;
    const auto unit = [&](std::size_t at) -> char32_t {
        return (byte_at(bytes, at + high) << 8) | byte_at(bytes, at + 1 - high);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size() &&
            (unit(at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10) + (unit(at) & 0x3FF);
        }
        append_utf8(text, is_surrogate(code) ? U'\uFFFD' : code);
    }
    return text;
}

constexpr bool steers_terminal(char32_t code) {
    const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || reorders;
}

} // namespace

void append_utf8(std::string& out, char32_t code) {
    if (code < 0x80) {
        out += static_cast<char>(code);
        return;
    }
    const int following = 1 + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    out += static_cast<char>((0xFF80U >> following) | (code >> (6 * following)));
    for (int i = following - 1; i >= 0; --i) {
        out += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
    }
}

char32_t take_character(std::string_view& text) {
    const auto [code, length] = decode_utf8_or_latin1(text);
    text.remove_prefix(length);
    return code;
}

std::string decode_text(std::string bytes) {
    if (bytes.size() >= 2) {
        // Without a mark, the zero half of a leading ASCII character gives the order away.
        if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) {
            bytes = from_utf16(bytes, std::endian::little);
        } else if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) {
            bytes = from_utf16(bytes, std::endian::big);
        }
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    if (bytes.find(static_cast<char>(no_break_space)) == std::string::npos) return bytes;
    std::string spaced;
    spaced.reserve(bytes.size());
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::string_view before = rest;
        const bool is_space = take_character(rest) == no_break_space;
        spaced += is_space ? " " : before.substr(0, before.size() - rest.size());
    }
    return spaced;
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

std::string_view first_character(std::string_view text) {
    return text.substr(0, decode_utf8_or_latin1(text).length);
}

} // namespace damier
