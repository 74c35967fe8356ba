#pragma once

#include "core/storage.hpp"

namespace damier::play {

using Seconds = double;

/// What the games need of the machine that they are played on. The play layer has no thread, clock
/// or file of its own, so the same code runs on a desktop, in a browser and under a test's clock.
struct Host {
    /// Since any fixed moment. It never goes back.
    std::function<Seconds()> now;
    std::function<std::uint64_t()> fresh_seed;
    Storage& storage;
    /// Where the player is, as `2026-12-31`.
    std::function<std::string()> today;
};

} // namespace damier::play
