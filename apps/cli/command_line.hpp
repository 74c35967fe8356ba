#pragma once

#include "cli/program.hpp"

namespace damier::cli {

/// The whole program. Returns its exit status.
int run_command_line(int argc, char** argv, const Sibling& sibling = {});

} // namespace damier::cli
