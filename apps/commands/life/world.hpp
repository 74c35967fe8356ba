#pragma once

#include "commands/usage.hpp"
#include "life/formats/reading.hpp"

#include <damier/game.hpp>
#include <damier/pattern_files.hpp>

#include <optional>
#include <string>

namespace damier::cli {

/// SOURCE and the WORLD options, as typed.
struct WorldFlags {
    std::optional<std::string> source{};
    std::optional<std::string> from{};
    bool lossy = false;
    std::optional<std::string> random{};
    std::optional<std::string> density{};
    std::optional<std::string> seed{};
    std::optional<std::string> soup{};
    std::optional<std::string> symmetry{};
    std::optional<std::string> rule{};
    std::vector<std::string> rule_folders{};
    std::optional<std::string> edges{};
    std::optional<std::string> size{};
    bool ageing = false;
    std::optional<std::string> engine{};
    std::optional<std::string> threads{};
    std::optional<std::string> memory{};
};

/// This engine spreads a world over several processes, and so is no EngineKind of the library.
inline constexpr std::string_view cluster_engine = "cluster";
/// What --engine takes.
std::vector<std::string> engine_names();

/// Reads --engine, --threads and --memory.
GameOptions resolve_options(const WorldFlags& flags);

struct Start {
    Pattern pattern;
    GameOptions options;
    std::optional<std::uint64_t> seed;        ///< Set for a random start.
    const life::FileFormat* format = nullptr; ///< Set for a SOURCE.
};

/// Throws UsageError for flags that are bad or contradict each other. With `fallback`, naming no
/// start gives a random one that fills its world, or is of that size.
Start resolve(const WorldFlags& flags, std::optional<Size> fallback = {},
              const WarningHandler& on_warning = warn, const life::Clip& clip = {});

/// Throws UsageError if `output`, which `flag` names, is the file of the SOURCE under any name.
void check_spares_source(const WorldFlags& flags, std::string_view flag, const std::string& output);

/// The box's size and corner, as a summary shows them.
std::string describe_bounds(const Bounds& box);

/// Prints the seed on standard error, unless the user chose it.
void report_seed(const Start& start, const WorldFlags& flags);

} // namespace damier::cli
