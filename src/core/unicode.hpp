#pragma once

#include <string>
#include <string_view>

namespace damier {

/// In UTF-8 as in Latin-1, this is its last byte.
inline constexpr char32_t no_break_space = 0xA0;

/// Turns a text file's bytes into 8-bit text: drops a byte order mark and converts UTF-16, with
/// or without a mark, to UTF-8. No-break spaces, which text copied from the web has, become spaces.
/// Other bytes are left as they are.
std::string decode_text(std::string bytes);

/// False only if decode_text() would change nothing.
constexpr bool needs_decoding(std::string_view bytes) {
    return bytes.size() >= 2 &&
           (bytes[0] == 0 || bytes[1] == 0 || (bytes[0] & 0x80) != 0 ||
            bytes.find(static_cast<char>(no_break_space)) != std::string_view::npos);
}

/// One line of valid UTF-8 that cannot steer a terminal: control characters become spaces, and
/// bytes that are not UTF-8 are read as Latin-1.
std::string printable(std::string_view text);

void append_utf8(std::string& out, char32_t code);
/// Removes a character from the front of `text`, which is not empty.
char32_t take_character(std::string_view& text);

/// The bytes of the first character of `text`, which is not empty.
std::string_view first_character(std::string_view text);

} // namespace damier
