#pragma once

#include "commands/front_ends.hpp"
#include "commands/life/world.hpp"
#include "commands/usage.hpp"

namespace damier::cli {

struct RunFlags {
    WorldFlags world;
    std::optional<std::string> generations;
    std::optional<std::string> until;
    std::optional<std::string> output;
    std::optional<std::string> format;
    std::optional<std::string> trace;
    std::optional<std::string> trace_every;
    std::optional<std::string> checkpoint;
    std::optional<std::string> every;
    bool json = false;
    Process process;
};

struct InfoFlags {
    std::vector<std::string> sources;
    WorldFlags world; ///< Only --from, --lossy and --rules are used.
    bool json = false;
};

struct AnalyzeFlags {
    std::vector<std::string> sources;
    WorldFlags world;
    std::optional<std::string> max_generations;
    std::optional<std::string> max_cells;
    bool json = false;
};

struct CensusFlags {
    WorldFlags world; ///< Only the rule, the symmetry, the engine and the limits are used.
    std::optional<std::string> soups;
    std::optional<std::string> root;
    std::optional<std::string> output;
    std::optional<std::string> picture;
    std::optional<std::string> checkpoint;
    bool json = false;
    Process process;
};

/// Each of the four searches uses some of these.
struct SearchFlags {
    WorldFlags world; ///< Only the source, its format, the rule and the limits are used.
    std::optional<std::string> generations;
    std::optional<std::string> margin;
    std::optional<std::string> period;
    std::optional<std::string> speed;
    std::optional<std::string> width;
    std::optional<std::string> box;
    std::optional<std::string> symmetry;
    bool diagonal = false;
    bool fewest = false;
    std::optional<std::string> count;
    std::optional<std::string> seconds;
    std::optional<std::string> output;
    std::optional<std::string> checkpoint;
    bool json = false;
};

struct RenderFlags {
    WorldFlags world;
    std::string output;
    std::optional<std::string> generations;
    std::optional<std::string> cell;
    std::optional<std::string> pixels;
    std::optional<std::string> frames;
    std::optional<std::string> step;
    std::optional<std::string> frames_a_second;
    std::optional<std::string> region;
    std::optional<std::string> theme;
    bool dark = false;
    std::optional<std::string> strip;
    bool counts = false;
    bool axes = false;
    bool ages = false;
    bool blank = false;
};

struct LifePlayFlags {
    WorldFlags world{};
    FrontEndFlags front_end{};
};

ExitStatus life_run(const RunFlags& flags);
ExitStatus life_info(const InfoFlags& flags);
ExitStatus life_analyze(const AnalyzeFlags& flags);
ExitStatus life_census(const CensusFlags& flags);
ExitStatus life_search_parent(const SearchFlags& flags);
ExitStatus life_search_still(const SearchFlags& flags);
ExitStatus life_search_oscillator(const SearchFlags& flags);
ExitStatus life_search_ship(const SearchFlags& flags);
ExitStatus life_render(const RenderFlags& flags);
ExitStatus life_play(const LifePlayFlags& flags);
ExitStatus life_patterns(const ListFlags& flags);

} // namespace damier::cli
