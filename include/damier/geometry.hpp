#pragma once

#include <damier/big_int.hpp>

#include <cstdint>

namespace damier {

/// The position of a Life cell: x grows rightward and y downward.
struct Point {
    std::int64_t x = 0; ///< The column.
    std::int64_t y = 0; ///< The row.

    /// Compares both coordinates.
    friend bool operator==(const Point&, const Point&) = default;
};

/// A rectangle of cells. Functions that take one need its edges within 2^61 of the origin.
struct Rect {
    std::int64_t x = 0;      ///< The leftmost column.
    std::int64_t y = 0;      ///< The top row.
    std::int64_t width = 0;  ///< How many columns.
    std::int64_t height = 0; ///< How many rows.

    /// The place of a bounded world: its top-left cell is (-(width/2), -(height/2)).
    static constexpr Rect centred(std::int64_t width, std::int64_t height) {
        return {-(width / 2), -(height / 2), width, height};
    }

    /// One past the last column.
    [[nodiscard]] constexpr std::int64_t right() const { return x + width; }
    /// One past the last row.
    [[nodiscard]] constexpr std::int64_t bottom() const { return y + height; }
    /// Whether it holds no cell.
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    /// Whether it holds the cell at `point`.
    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    /// Compares position and size.
    friend bool operator==(const Rect&, const Rect&) = default;
};

/// A rectangle that may lie anywhere and be of any size.
struct Bounds {
    BigInt x;      ///< The leftmost column.
    BigInt y;      ///< The top row.
    BigInt width;  ///< How many columns.
    BigInt height; ///< How many rows.

    /// Compares position and size.
    friend bool operator==(const Bounds&, const Bounds&) = default;
};

} // namespace damier
