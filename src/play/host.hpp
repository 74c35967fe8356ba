#pragma once

#include "core/storage.hpp"

namespace damier::play {

using Seconds = double;

class ScriptHost;

/// What the games need of the machine that they are played on. The play layer has no thread, clock
/// or file of its own, so the same code runs on a desktop, in a browser and under a test's clock.
struct Host {
    /// The clock counts from any fixed moment, and never goes back.
    std::function<Seconds()> now;
    std::function<std::uint64_t()> fresh_seed;
    Storage& storage;
    /// The date is the player's local one, such as `2026-12-31`.
    std::function<std::string()> today;
    /// The time of day is local too, such as `19:50`. A host need not know it.
    std::function<std::string()> time_of_day{};
    /// It is null where no program can be started, as on the page.
    const ScriptHost* scripts = nullptr;
};

} // namespace damier::play
