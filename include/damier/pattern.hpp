#pragma once

#include <damier/grid.hpp>
#include <damier/world.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace damier {

namespace life {
struct PatternCells;
} // namespace life

/// What a pattern's file says about it.
struct Description {
    std::string name{};                  ///< Its name, or empty.
    std::string author{};                ///< Who found it, or empty.
    std::vector<std::string> comments{}; ///< Other remarks, a line each.

    /// Compares name, author and comments.
    friend bool operator==(const Description&, const Description&) = default;
};

/// Cells at one moment, with the laws they evolve under: what a file holds and a Game starts from.
/// The cells never change, so copies are cheap and threads can share them.
class Pattern {
public:
    /// No cells, under Conway's rule on the plane.
    Pattern();
    /// The cells of `grid`, where they lie.
    explicit Pattern(const Grid& grid, World laws = {});
    /// The cells of Grid::random(), on a torus of that size. They take no memory until used.
    static Pattern random(std::int64_t width, std::int64_t height, double density,
                          std::uint64_t seed);

    World world;             ///< The laws.
    BigInt generation;       ///< How many steps led here.
    Description description; ///< Its name, author and comments.

    /// How many cells are in a non-zero state.
    [[nodiscard]] BigInt population() const;
    /// The smallest rectangle around the cells in a non-zero state, if there are any.
    [[nodiscard]] std::optional<Bounds> bounds() const;
    /// The cells within `area`. Throws Error as Grid's constructor does.
    [[nodiscard]] Grid grid(Rect area) const;

private:
    friend struct life::Access;

    std::shared_ptr<const life::PatternCells> cells_;
};

} // namespace damier
