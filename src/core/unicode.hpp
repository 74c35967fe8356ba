#pragma once

#include <string>
#include <string_view>

// Text is UTF-8 everywhere past these functions.

namespace damier {

/// A text file's bytes as UTF-8, which they are taken to be unless a byte order mark says UTF-16.
/// What is not text becomes U+FFFD. The mark is dropped, and no-break spaces, which text copied
/// from the web has, become spaces.
std::string decode_text(std::string bytes);

/// False only if decode_text() would change nothing, so that a large file need not be copied.
bool needs_decoding(std::string_view bytes);

/// One line of valid UTF-8 that cannot steer a terminal: control characters become spaces.
std::string printable(std::string_view text);

void append_utf8(std::string& out, char32_t code);
/// Removes a character from the front of `text`, which is not empty. A byte that starts no UTF-8
/// sequence is U+FFFD.
char32_t take_character(std::string_view& text);
/// The bytes of the first character of `text`, which is not empty.
std::string_view first_character(std::string_view text);
/// Counts characters rather than bytes.
std::size_t characters_in(std::string_view text);

std::string capitalised(std::string_view text);

} // namespace damier
