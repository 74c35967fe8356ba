#pragma once

#include <string>
#include <string_view>

namespace damier::play {

/// Turns keys as the bindings name them, such as `Ctrl+Shift+V` or `Up Down`, into the labels on
/// the user's keyboard.
std::string key_labels(std::string_view keys);

/// Whether a key says yes: `y` does in every language, and so does the first letter of its own
/// word.
bool is_yes(std::string_view key);

/// The digit that shares a key with this character, on the keyboard of the user's language. Any
/// other key comes back as it is.
std::string with_digits_unshifted(std::string_view key);

} // namespace damier::play
