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

/// Returns null for plain text. If another program has the screens, it takes over this process.
const Screens* choose_screens(const FrontEndFlags& flags);

} // namespace damier::cli
