#pragma once

#include "cli/console.hpp"

#include <optional>

namespace damier::cli {

struct BoumPlayFlags {
    std::optional<std::string> target;
    std::optional<std::string> size;
    bool no_bombs = false;
    std::optional<std::string> merge;
    std::optional<std::string> seed;
    std::optional<std::string> save;
    std::optional<std::string> load;
};

struct ReplayFlags {
    std::string file;
    bool json = false;
};

ExitStatus boum_play(const BoumPlayFlags& flags);
ExitStatus boum_replay(const ReplayFlags& flags);
ExitStatus boum_scores(const ListFlags& flags);
ExitStatus boum_engine();

} // namespace damier::cli
