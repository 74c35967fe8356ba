#pragma once

#include "cli/console.hpp"
#include "cli/life_world.hpp"

namespace damier::cli {

struct RunFlags {
    WorldFlags world;
    std::string generations;
    std::optional<std::string> output;
    std::optional<std::string> format;
    bool json = false;
};

ExitStatus life_run(const RunFlags& flags);
ExitStatus life_patterns(const ListFlags& flags);

} // namespace damier::cli
