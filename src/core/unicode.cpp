#include "core/unicode.hpp"

#include <utf8.h>

#include <algorithm>
#include <clocale>
#include <cwctype>

namespace damier {
namespace {

constexpr char16_t replacement_character = u'\uFFFD';

constexpr bool steers_terminal(char32_t code) {
    const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || reorders;
}

/// The pairs of bytes after a byte order mark. Half of a surrogate pair is replaced, since the
/// library would refuse the whole text for it.
std::u16string utf16_units(std::string_view bytes) {
    const std::size_t high = bytes.front() == '\xFE' ? 0 : 1;
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
    std::u16string units;
    for (std::size_t at = 2; at + 1 < bytes.size(); at += 2)
        units += static_cast<char16_t>((byte(at + high) << 8) | byte(at + 1 - high));
    for (std::size_t at = 0; at < units.size(); ++at) {
        if ((units[at] & 0xFC00) == 0xD800 && (units[at + 1] & 0xFC00) == 0xDC00) {
            ++at;
        } else if ((units[at] & 0xF800) == 0xD800) {
            units[at] = replacement_character;
        }
    }
    return units;
}

} // namespace

bool needs_decoding(std::string_view bytes) {
    // This counts rather than searches, since a loop with no early exit is vectorised.
    return std::ranges::count_if(bytes,
                                 [](char byte) { return static_cast<signed char>(byte) < 0; }) > 0;
}

std::string decode_text(std::string bytes) {
    if (!needs_decoding(bytes)) return bytes;
    const bool is_utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    bytes = is_utf16 ? utf8::utf16to8(utf16_units(bytes)) : utf8::replace_invalid(bytes);
    std::string text;
    text.reserve(bytes.size());
    for (std::string_view rest = bytes; !rest.empty();) {
        const char32_t code = take_character(rest);
        if (code != U'\uFEFF' || !text.empty()) append_utf8(text, code == U'\u00A0' ? U' ' : code);
    }
    return text;
}

void append_utf8(std::string& out, char32_t code) {
    utf8::unchecked::append(code, std::back_inserter(out));
}

char32_t take_character(std::string_view& text) {
    const std::string_view start = text.substr(0, static_cast<signed char>(text[0]) < 0 ? 4 : 1);
    const char* next = start.data();
    if (utf8::find_invalid(next, next + start.size()) == next) {
        text.remove_prefix(1);
        return replacement_character;
    }
    const char32_t code = utf8::unchecked::next(next);
    text.remove_prefix(static_cast<std::size_t>(next - start.data()));
    return code;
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
    // The user's own locale may know only ASCII.
    static const auto unicode = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    std::string result;
    if (text.empty()) return result;
    const auto first = static_cast<std::wint_t>(take_character(text));
    append_utf8(result, static_cast<char32_t>(unicode != nullptr ? ::towupper_l(first, unicode)
                                                                 : std::towupper(first)));
    return result.append(text);
}

} // namespace damier
