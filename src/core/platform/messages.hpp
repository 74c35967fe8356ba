#pragma once

#include <string>

// These give the messages of po/ in the user's language, or in English if it lacks them.

namespace damier {

std::string look_up_message(const char* english);
/// Chooses the plural form that suits `count`.
std::string look_up_message(const char* one, const char* many, unsigned count);

} // namespace damier
