#pragma once

#include <string>
#include <variant>

namespace damier::terminal {

struct Key {
    std::string name; ///< A key is named as in play/actions.hpp, or is a character in UTF-8.
    bool is_character = false;
    std::string pasted{}; ///< Only the key named `Paste` has this text.
};

struct Mouse {
    enum class Kind { press, drag, release, wheel_up, wheel_down };
    enum class Button { left, middle, right };
    Kind kind;
    Button button;
    int x;
    int y;
    bool has_modifier = false; ///< Shift, Alt or Ctrl is held.
};

using Event = std::variant<Key, Mouse>;

} // namespace damier::terminal
