#pragma once

#include "core/program_outcome.hpp"

#include <cstdint>
#include <functional>
#include <vector>

namespace damier::play {

/// A program that the player can run on cells.
struct Script {
    std::string path;
    std::string
        summary; ///< It is the script's first comment, in the player's language if it is ours.
};

/// The scripts of a machine. They come only from the player's own folder and from damier's, and
/// never from beside a pattern.
class ScriptHost {
public:
    virtual ~ScriptHost() = default;

    [[nodiscard]] virtual std::string players_folder() const = 0;
    /// The player's scripts come first, and each folder is in the order of its names.
    [[nodiscard]] virtual std::vector<Script> list() const = 0;
    /// Any thread may call this. It works as run_program() does.
    [[nodiscard]] virtual ProgramOutcome run(const Script& script,
                                             const std::vector<std::string>& arguments,
                                             std::string_view input, std::uint64_t most_output,
                                             const std::function<bool()>& carry_on) const = 0;
};

} // namespace damier::play
