#pragma once

#include <string>

// What takes Unicode's tables, which ICU or a browser has.

namespace damier {

/// As UTF-8 if they are UTF-16, and otherwise as they are.
std::string from_any_utf16(std::string bytes);

/// As a capital at the start of a word.
char32_t to_title_case(char32_t code);

} // namespace damier
