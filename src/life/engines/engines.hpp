#pragma once

#include "life/engines/engine.hpp"

#include <span>

namespace damier::life {

/// An engine as the flags, `auto` and the tests know it.
struct EngineEntry {
    EngineKind kind;
    std::string_view name;
    /// This says why the engine cannot run that world, as a whole message. It is empty if it can.
    std::string (*objection)(const World& world);
    /// This needs a world that the engine has no objection to.
    std::unique_ptr<Engine> (*make)(const Setup& setup, const Pattern& cells);
    /// The scheduler chooses among the engines that have this.
    Cost (*estimate)(const Setup& setup, const Survey& survey) = nullptr;

    [[nodiscard]] bool supports(const World& world) const { return objection(world).empty(); }
};

/// Whether it is a kind of HashLife, for which one long jump is quicker than many short ones.
constexpr bool makes_jumps(EngineKind kind) {
    return kind == EngineKind::hash || kind == EngineKind::stream;
}

/// Every engine, with `auto` first.
std::span<const EngineEntry> engines();
/// Throws Error for a value that is no engine.
const EngineEntry& engine_entry(EngineKind kind);

/// The engine of that kind, holding `cells`. Throws Error, with the reason, if it cannot run
/// that world.
std::unique_ptr<Engine> make_engine(EngineKind kind, const Setup& setup, const Pattern& cells);

} // namespace damier::life
