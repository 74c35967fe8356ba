#pragma once

#include "play/form.hpp"
#include "play/life/runner.hpp"

// The page cannot start a program, so the folder `web` has stand-ins that refuse.

namespace damier::play {

/// A script that the player picked, and what they typed for it.
struct ScriptChoice {
    std::string path{};
    std::string arguments{};
};

/// Asks which of the host's scripts to run, starting from the `last` one. The answer is given to
/// `take` with a task that pauses the world and starts that script as a job. Throws Error if there
/// is none.
///
/// The script reads the selection as RLE, or else the world. What it prints floats over the same
/// place, as one step of the history. `middle` stands for that place if the plane is empty.
Form script_form(const Host& host, const ScriptChoice& last, Point middle,
                 const std::function<void(const ScriptChoice&, LifeTask)>& take);

} // namespace damier::play
