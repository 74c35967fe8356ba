#pragma once

#include <string>

// The messages of po/, in the user's language. Those that it lacks come back in English.

namespace damier {

std::string look_up_message(const char* english);
/// In the form that suits `count`.
std::string look_up_message(const char* one, const char* many, unsigned count);

} // namespace damier
