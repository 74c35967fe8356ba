#pragma once

#include "play/script_host.hpp"

namespace damier::host {

/// The scripts in the user's data folder, and those that were installed with damier.
const play::ScriptHost& desktop_scripts();

} // namespace damier::host
