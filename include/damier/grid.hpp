#pragma once

#include <damier/cell.hpp>
#include <damier/geometry.hpp>

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <iterator>
#include <memory>
#include <span>

namespace damier {

namespace life {
class Planes;
struct Access;
} // namespace life

/// A rectangle of cells, stored as bit planes. A cell is found by its row and column, which count
/// from 0 at the top left, or by its x and y in the world. A grid is a value: changing a copy
/// leaves the original as it was.
class Grid {
public:
    /// What lies beyond the edges.
    enum class Edges {
        wrap, ///< The opposite side, as on a torus.
        dead, ///< Dead cells.
    };

    /// A cell and its position, as a loop over a grid yields them.
    struct Entry {
        std::int64_t x; ///< The column.
        std::int64_t y; ///< The row.
        Cell cell;      ///< What is there.
    };

    /// Visits every cell, row by row from the top left. Valid while its grid stays in place.
    class Iterator {
    public:
        using value_type = Entry;                          ///< For the standard algorithms.
        using difference_type = std::ptrdiff_t;            ///< For the standard algorithms.
        using iterator_category = std::input_iterator_tag; ///< For the standard algorithms.

        /// Makes an iterator that belongs to no grid.
        Iterator() = default;
        /// The current cell.
        Entry operator*() const { return {at_.x, at_.y, grid_->cell(at_.x, at_.y)}; }
        /// Moves to the next cell.
        Iterator& operator++();
        /// Moves to the next cell, and returns the earlier position.
        Iterator operator++(int);
        /// Whether both stand on the same cell.
        friend bool operator==(const Iterator&, const Iterator&) = default;

    private:
        friend class Grid;
        Iterator(const Grid* grid, Point at) : grid_(grid), at_(at) {}

        const Grid* grid_ = nullptr;
        Point at_;
    };

    /// Dead cells over `area`. Throws Error if the size is negative or too large for memory.
    explicit Grid(Rect area);
    /// Dead cells over Rect::centred(width, height), where a bounded world lies.
    Grid(std::int64_t width, std::int64_t height) : Grid(Rect::centred(width, height)) {}
    /// A centred grid whose cells live with probability `density`, from 0 to 1. The same
    /// arguments give the same cells on every machine and in every release.
    static Grid random(std::int64_t width, std::int64_t height, double density, std::uint64_t seed);
    /// Takes a state for each cell of `area`, row by row. Throws Error if the counts differ.
    static Grid from_states(Rect area, std::span<const std::uint8_t> states);

    /// Copies the cells.
    Grid(const Grid& other);
    /// Takes the cells; `other` can then only be assigned to or destroyed.
    Grid(Grid&& other) noexcept;
    /// Copies or takes the cells.
    Grid& operator=(Grid other) noexcept;
    /// Frees the cells.
    ~Grid();

    /// Where the grid lies.
    [[nodiscard]] Rect area() const;
    /// How many columns.
    [[nodiscard]] std::int64_t width() const { return area().width; }
    /// How many rows.
    [[nodiscard]] std::int64_t height() const { return area().height; }

    /// A copy of the cell in a row and a column. Throws Error outside the grid.
    [[nodiscard]] Cell at(std::int64_t row, std::int64_t column) const;
    /// Replaces the cell in a row and a column. Throws Error outside the grid.
    void set_at(std::int64_t row, std::int64_t column, Cell cell) &;
    /// How many of a cell's eight neighbours are alive. Where the edges wrap, a tiny grid may count
    /// a cell twice, as Game does. Throws Error outside the grid.
    [[nodiscard]] int live_neighbours_at(std::int64_t row, std::int64_t column,
                                         Edges edges = Edges::wrap) const;

    /// The cell at a position in the world. Throws Error outside area().
    [[nodiscard]] Cell cell(std::int64_t x, std::int64_t y) const;
    /// Replaces the cell at a position. Throws Error outside area().
    void set_cell(std::int64_t x, std::int64_t y, Cell cell) &;

    /// Warns that set_at() on a temporary, such as `game.grid()`, would be lost.
    [[deprecated("this changes a temporary copy; write Grid grid = game.grid(), change grid, and "
                 "then write game.set_cells(grid)")]]
    void set_at(std::int64_t row, std::int64_t column, Cell cell) && {
        set_at(row, column, cell);
    }
    /// Warns that set_cell() on a temporary would be lost.
    [[deprecated("this changes a temporary copy; write game.set_cell(x, y, cell)")]]
    void set_cell(std::int64_t x, std::int64_t y, Cell cell) && {
        set_cell(x, y, cell);
    }

    /// Writes each cell's state, row by row. Throws Error unless `states` has one for each cell.
    void copy_states(std::span<std::uint8_t> states) const;

    /// How many cells are in a non-zero state.
    [[nodiscard]] std::uint64_t population() const;

    /// The top-left cell.
    [[nodiscard]] Iterator begin() const;
    /// Past the last cell.
    [[nodiscard]] Iterator end() const;

    /// Whether both have the same area and cells.
    friend bool operator==(const Grid& a, const Grid& b);

private:
    friend struct life::Access;
    explicit Grid(life::Planes planes);

    std::unique_ptr<life::Planes> planes_;
};

/// Prints a line for each row. A dot is a dead cell, `O` a live one, `X` a non-viable one, and `+`
/// one in a higher state. A live cell older than 1 is shown as its age. If the grid has `X` or `+`
/// but no live cell, a last line says so, so that the picture is never read back as live cells.
std::ostream& operator<<(std::ostream& out, const Grid& grid);

} // namespace damier
