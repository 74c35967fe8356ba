#pragma once

#include "commands/outline.hpp"
#include "commands/process.hpp"
#include "commands/usage.hpp"

// The shape of the command line. Values are passed on as typed; each command makes sense of its
// own.
namespace damier::cli {

using Command = std::function<ExitStatus()>;

/// Empty if the arguments name no command. It answers --help and --version itself.
/// Throws UsageError.
Command parse_arguments(int argc, char** argv, const Process& process);

std::string general_help();
Outline outline();

} // namespace damier::cli
