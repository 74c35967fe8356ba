#pragma once

#include <CLI/CLI.hpp>

// CLI11 words its help and its errors in English alone. These word them through tr().

namespace damier::cli {

/// Call this before adding subcommands, which inherit the translation.
void translate_help(CLI::App& app);

/// What is wrong with the command line that `app` failed to parse.
std::string describe_mistake(const CLI::App& app, const CLI::ParseError& error);

} // namespace damier::cli
