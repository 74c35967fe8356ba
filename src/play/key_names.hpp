#pragma once

#include <string>
#include <string_view>

namespace damier::play {

/// Turns keys as the bindings name them, such as `Ctrl+Shift+V` or `Up Down`, into the labels on
/// the user's keyboard.
std::string key_labels(std::string_view keys);

} // namespace damier::play
