#pragma once

#include "play/notice.hpp"

#include <damier/game_options.hpp>
#include <damier/pattern.hpp>

#include <stop_token>

namespace damier::play {

/// A search for what a pattern does. It shares nothing with the world that the pattern came from,
/// so it can run anywhere while the game goes on. Its copies stop together.
struct LifeSearch {
    Pattern pattern;
    GameOptions options;
    std::stop_source stop{};

    /// The finding, or the reason that there is none. If it is stopped, it says how far it got.
    [[nodiscard]] Notice run(const Monitor& monitor) const;
};

} // namespace damier::play
