#pragma once

#include "commands/process.hpp"

namespace damier::cli {

struct FrontEndFlags {
    bool plain = false;
    bool window = false;
    Process process{};
};

/// Whether standard input and output are a terminal that can address its screen.
bool has_full_screen();

/// Null for plain text. If the screens are another program's, it hands over and does not return.
const Screens* choose_screens(const FrontEndFlags& flags);

} // namespace damier::cli
