#pragma once

#include "verdicts/cells.hpp"

#include <chrono>
#include <stdexcept>

namespace damier::verdicts {

/// Ends a part of the check that would take too long. Its message is the gap to report.
struct TooCostly : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A pattern at any generation, counted from its own. Going back starts it again.
class Timeline {
public:
    /// Once `seconds` have passed, a jump throws TooCostly.
    Timeline(Pattern start, double seconds, EngineKind engine = EngineKind::automatic);

    const Game& at(std::int64_t generation);
    BigInt population(std::int64_t generation) { return at(generation).population(); }
    Cells cells(std::int64_t generation) { return cells_of(at(generation)); }

private:
    Pattern start_;
    GameOptions options_;
    std::chrono::time_point<std::chrono::steady_clock, std::chrono::duration<double>> deadline_;
    Game game_;
    std::int64_t now_ = 0;
};

/// The width plus the height of the box around the cells, up to 2^50.
std::int64_t extent_of(const Game& game);

} // namespace damier::verdicts
