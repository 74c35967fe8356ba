#pragma once

#include <damier/game_options.hpp>
#include <damier/pattern.hpp>

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>

namespace damier {

/// A Life world that runs. Use it from one thread at a time, even its const functions.
class Game {
public:
    /// A function that is called after each update.
    using Observer = std::function<void(const Game&)>;

    /// Starts from `pattern`, less any cells outside its topology. Throws Error if its world
    /// cannot hold its cells or the engine cannot run it, and MemoryError if it is too large.
    explicit Game(Pattern pattern, GameOptions options = {});
    /// Starts from `grid`, on a torus of its size under Conway's rule.
    explicit Game(const Grid& grid, GameOptions options = {});

    /// Takes over `other`, which can then only be assigned to or destroyed.
    Game(Game&& other) noexcept;
    /// Takes over `other`, which can then only be assigned to or destroyed.
    Game& operator=(Game&& other) noexcept;
    /// Frees the world.
    ~Game();

    /// Advances by `generations` (0 or more), then tells the observer. Returns false if `monitor`
    /// stopped it early. Then, and after a MemoryError, the game is at a whole generation.
    bool update(const BigInt& generations = 1, const Monitor& monitor = {});
    /// Says that about this many more generations will be run, in however many updates. It changes
    /// no result: the automatic engine uses it to choose what suits the whole run.
    void expect(const BigInt& generations);
    /// Replaces the observer; an empty function removes it.
    void set_observer(Observer observer);

    /// The laws that the game runs under.
    [[nodiscard]] const World& world() const;
    /// Changes the laws and keeps the cells that fit; switching ageing resets all ages to 1.
    /// Throws as the constructor does, and then changes nothing.
    void set_world(const World& world);

    /// The pattern's generation, plus the steps made since.
    [[nodiscard]] BigInt generation() const;
    /// How many cells are in a non-zero state. Under B0, cells are differences from the background.
    [[nodiscard]] BigInt population() const;
    /// The smallest rectangle around the cells in a non-zero state, if there are any.
    [[nodiscard]] std::optional<Bounds> bounds() const;
    /// The engine now in use; never `automatic`.
    [[nodiscard]] EngineKind engine() const;

    /// A copy of the whole world; set_cells() puts a changed one back. Throws Error unless it is
    /// finite.
    [[nodiscard]] Grid grid() const;
    /// The cells within `area`; those outside the world are dead.
    [[nodiscard]] Grid grid(Rect area) const;
    /// One cell; dead outside the world.
    [[nodiscard]] Cell cell(std::int64_t x, std::int64_t y) const;
    /// Replaces one cell; without ageing its age is dropped. Throws Error outside the world, or
    /// for a cell that the world cannot hold.
    void set_cell(std::int64_t x, std::int64_t y, Cell cell);
    /// Calls set_cell() for every cell of `cells`, but leaves out those outside the world.
    void set_cells(const Grid& cells);

    /// The present state, to save or to start another game from.
    [[nodiscard]] Pattern pattern() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// An observer that prints the generation, the population and the grid to `std::cout`. On a
/// terminal each picture replaces the last, and is left there for `pause`. A world that is
/// infinite, or larger than the terminal, is seen around its origin.
Game::Observer draw_in_terminal(std::chrono::milliseconds pause = std::chrono::milliseconds(100));

} // namespace damier
