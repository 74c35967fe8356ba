#pragma once

#include "commands/life/simulation.hpp"
#include "play/boum/controller.hpp"
#include "play/life/controller.hpp"

#include <damier/census.hpp>

namespace damier::cli {

/// Both games, as the terminal or the window shows them.
struct Screens {
    std::function<void(const play::LifeLaunch&)> life{};
    std::function<void(play::BoumController&)> boum{};
    /// Asks which to play. Nothing if the player quits.
    std::function<std::optional<play::GameKind>()> choose_game{};
};

/// The running program. `damier`, `damier-window` and `damier-cluster` read the same command line,
/// and each links only its own large library: curses, Qt or MPI. Each fills in its own part here,
/// and hands over to another when the command needs that one's.
struct Process {
    char** arguments = nullptr;
    Screens terminal{};
    Screens window{};
    std::function<std::unique_ptr<Simulation>(const WorldFlags&)> on_cluster{};
    std::function<bool(Census&, std::uint64_t soups, const CensusOptions&)> census_on_cluster{};
    bool is_first_rank = true;

    /// Runs the program `name` in place of this one. If there is none, throws Error with `remedy`.
    [[noreturn]] void hand_over(const char* name, std::string_view remedy) const;
    /// Hands over to `damier-cluster`, unless that is the running program.
    void need_cluster() const;
};

} // namespace damier::cli
