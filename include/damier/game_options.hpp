#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace damier {

/// The ways of computing generations. All give the same cells. Later releases may add more.
enum class EngineKind {
    automatic, ///< Whichever suits the world, and is measured to be faster as it runs.
    dense,     ///< Every cell of a finite world.
    sparse,    ///< The changing parts of any world.
    hash,      ///< HashLife, for patterns that repeat in space or time.
    cuda,      ///< An NVIDIA GPU, for two-state 3x3 rules on a torus or within a dead border.
    stream,    ///< HashLife with opposed streams of spaceships kept apart.
};

/// The engine's name on the command line, such as `dense`.
std::string_view to_string(EngineKind engine);

/// What a Game may use.
struct GameOptions {
    EngineKind engine = EngineKind::automatic; ///< How to compute.
    int threads = 0;                           ///< The most threads to use; 0 for one a core.
    std::uint64_t memory = 0;                  ///< A limit in bytes; 0 for half of the machine's.
};

/// Called every few milliseconds of an update, on the same thread, with the fraction done.
/// It returns false to stop the update, and must not use the game.
using Monitor = std::function<bool(double done)>;

} // namespace damier
