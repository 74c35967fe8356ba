#pragma once

#include <damier/cell.hpp>
#include <damier/geometry.hpp>

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>

namespace damier {

namespace life {
class Planes;
struct Access;
} // namespace life

/// A rectangle of cells, stored as bit planes and addressed by world coordinates. It is a value:
/// changing a copy leaves the original as it was.
class Grid {
public:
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

        /// Belongs to no grid.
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

    /// The cell at a position. Throws Error outside area().
    [[nodiscard]] Cell cell(std::int64_t x, std::int64_t y) const;
    /// Replaces the cell at a position. Throws Error outside area().
    void set_cell(std::int64_t x, std::int64_t y, Cell cell);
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

} // namespace damier
