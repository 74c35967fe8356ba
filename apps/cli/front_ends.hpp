#pragma once

#include "cli/program.hpp"

namespace damier::cli {

struct FrontEndFlags {
    bool plain = false;
    bool window = false;
    Program program{};
};

enum class FrontEnd { plain, terminal, window };

/// If that is the window and this program has none, it becomes `damier-window` and does not return.
FrontEnd choose_front_end(const FrontEndFlags& flags);

} // namespace damier::cli
