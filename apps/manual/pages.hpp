#pragma once

#include "commands/outline.hpp"

namespace damier::manual {

/// The man page of one game's commands.
std::string man_page(const cli::Outline& game);

/// The tables that packaging/completion.bash reads.
std::string completion_tables(const cli::Outline& program);

} // namespace damier::manual
