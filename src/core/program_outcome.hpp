#pragma once

#include "core/page_array.hpp"

#include <string>

namespace damier {

/// How another program ended, and what it printed.
struct ProgramOutcome {
    enum class End { exited, killed, stopped };

    End end = End::exited;
    int code = 0; ///< The status that it exited with, or the signal that killed it.
    Bytes output{};
    std::string errors{}; ///< The last of what it wrote on its standard error.
};

} // namespace damier
