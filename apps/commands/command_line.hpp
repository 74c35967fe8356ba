#pragma once

#include "commands/process.hpp"

namespace damier::cli {

/// The whole program. Returns its exit status.
int run_command_line(int argc, const Process& process);

} // namespace damier::cli
