#pragma once

#include <damier/analysis.hpp>
#include <damier/game.hpp>
#include <damier/pattern_files.hpp>

namespace damier::play {

/// Whether the edges wrap as on a plain torus.
bool is_cyclic(const World& world);

/// A Life world in a player's hands. What does not apply throws Error with a sentence on why, and
/// changes nothing.
class LifeSession {
public:
    LifeSession(const Pattern& start, GameOptions options, WarningHandler warn);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const GameOptions& options() const { return options_; }

    /// False if the monitor stopped it early.
    bool step(const BigInt& generations, const Monitor& monitor = {});
    void toggle_cyclic();
    void toggle_ageing();
    /// A file, a built-in pattern or an apgcode. Both modes stay as the player left them, except
    /// that the file may ask for ageing or a dead border, and its rule may forbid ageing.
    void open(const std::string& source);

private:
    GameOptions options_;
    WarningHandler warn_;
    Game game_;
    bool wants_cyclic_;
    bool wants_ageing_;
};

} // namespace damier::play
