#pragma once

#include "cli/simulation.hpp"
#include "play/boum_table.hpp"
#include "play/life_play.hpp"

namespace damier::cli {

/// What a sibling of `damier` adds to it. They read the same command line; `damier` itself links
/// none of their libraries, and hands over to them.
struct Sibling {
    std::function<void(const play::LifeLaunch&)> life_in_window{};
    std::function<void(play::BoumTable&)> boum_in_window{};
    std::function<std::unique_ptr<Simulation>(const WorldFlags&)> on_cluster{};
};

/// The running program.
struct Program {
    const Sibling* sibling = nullptr;
    char** arguments = nullptr;

    /// Replaces it with the sibling of that name. If there is none, throws Error with `remedy`.
    [[noreturn]] void hand_over(const char* name, std::string_view remedy) const;
};

} // namespace damier::cli
