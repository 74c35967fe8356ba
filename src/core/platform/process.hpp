#pragma once

#include "core/text.hpp"

#include <filesystem>

namespace damier {

/// The file that this process runs. Empty if the system cannot say.
std::filesystem::path executable_path();

/// Throws the Error that names a program and the system's `error`.
[[noreturn]] void fail_to_run(const std::string& program, int error);

/// Runs `program` in place of this process. Throws Error if it cannot.
[[noreturn]] void replace_process(const std::filesystem::path& program, char** arguments);

/// A closed pipe or a file size limit is then a failed write, and does not end the process.
void ignore_write_signals();

/// Ends the process as that signal does when nothing catches it.
void end_by_signal(int signal);

enum class StandardStream { input, output, error };
bool is_terminal(StandardStream stream);
/// The size in columns and rows, or 80x24 if that is not known.
Size terminal_size(StandardStream stream);

} // namespace damier
