#pragma once

#include "core/program_outcome.hpp"

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace damier {

struct ProgramCall {
    /// The program and its arguments, which no shell reads. A bare name is looked for on the PATH.
    std::vector<std::string> words;
    std::string folder;        ///< The program starts in this folder.
    std::string_view input;    ///< It reads this on its standard input.
    std::uint64_t most_output; ///< Printing more bytes than this is a MemoryError.
};

/// Runs a program to its end, with no terminal. `carry_on` is asked every few milliseconds. If it
/// says no, or anything throws, the program is killed with all that it started. Throws Error if the
/// program cannot start.
ProgramOutcome run_program(const ProgramCall& call, const std::function<bool()>& carry_on);

} // namespace damier
