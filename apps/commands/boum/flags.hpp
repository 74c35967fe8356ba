#pragma once

#include "boum/game.hpp"

#include <optional>
#include <string>

namespace damier::cli {

/// The GAME options, as typed.
struct GameFlags {
    std::optional<std::string> target;
    std::optional<std::string> size;
    bool no_bombs = false;
    std::optional<std::string> merge;
    std::optional<std::string> seed;

    [[nodiscard]] bool any() const { return target || size || no_bombs || merge || seed; }
};

/// Both throw UsageError. What is not given has its default, and the seed is then a fresh one.
boum::Settings resolve_settings(const GameFlags& flags);
std::uint64_t resolve_seed(const GameFlags& flags);

} // namespace damier::cli
