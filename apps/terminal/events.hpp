#pragma once

#include <string>
#include <variant>

namespace damier::terminal {

struct Key {
    std::string name; ///< As in play/actions.hpp; for a character, the character in UTF-8.
    bool is_character = false;
    std::string pasted{}; ///< If its name is `Paste`.
};

struct Mouse {
    enum class Kind { press, drag, release, wheel_up, wheel_down };
    enum class Button { left, middle, right };
    Kind kind;
    Button button;
    int x;
    int y;
    bool has_modifier = false; ///< Shift, Alt or Ctrl.
};

using Event = std::variant<Key, Mouse>;

} // namespace damier::terminal
