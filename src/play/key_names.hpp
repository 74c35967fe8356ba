#pragma once

#include <string>
#include <string_view>

namespace damier::play {

/// Keys as the bindings name them, such as `Ctrl+Shift+V` or `Up Down`, as the user's keyboard
/// labels them.
std::string key_labels(std::string_view keys);

} // namespace damier::play
