#pragma once

#include <damier/geometry.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>

namespace damier {

/// 64-bit coordinates stay within this distance of the origin, so that the sum or difference of
/// any two of them cannot overflow.
inline constexpr std::int64_t coordinate_limit = std::int64_t{1} << 61;

inline constexpr Rect everywhere{-coordinate_limit, -coordinate_limit, 2 * coordinate_limit,
                                 2 * coordinate_limit};

/// Converts an index or a size of something in memory, which has only 32 bits on some machines.
constexpr std::size_t to_size(std::int64_t value) { return static_cast<std::size_t>(value); }

/// Converts what must be the same on every machine: seeds, checksums, and world and file sizes.
constexpr std::uint64_t to_unsigned(std::int64_t value) {
    return static_cast<std::uint64_t>(value);
}

constexpr std::int64_t floor_mod(std::int64_t value, std::int64_t modulus) {
    const std::int64_t rest = value % modulus;
    return rest < 0 ? rest + modulus : rest;
}

constexpr std::int64_t floor_div(std::int64_t value, std::int64_t divisor) {
    return (value - floor_mod(value, divisor)) / divisor;
}

constexpr std::int64_t ceil_div(std::int64_t value, std::int64_t divisor) {
    return -floor_div(-value, divisor);
}

constexpr Rect intersection(Rect a, Rect b) {
    const std::int64_t x = std::max(a.x, b.x);
    const std::int64_t y = std::max(a.y, b.y);
    const Rect common{x, y, std::min(a.right(), b.right()) - x,
                      std::min(a.bottom(), b.bottom()) - y};
    return common.empty() ? Rect{} : common;
}

constexpr Rect inflated(Rect rect, std::int64_t margin) {
    return {rect.x - margin, rect.y - margin, rect.width + (2 * margin),
            rect.height + (2 * margin)};
}

/// The smallest rectangle around both.
constexpr Rect enclosing(Rect a, Rect b) {
    if (a.empty()) return b;
    if (b.empty()) return a;
    const std::int64_t x = std::min(a.x, b.x);
    const std::int64_t y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

Bounds enclosing(const Bounds& a, const Bounds& b);

inline std::optional<Bounds> to_bounds(Rect rect) {
    if (rect.empty()) return std::nullopt;
    return Bounds{rect.x, rect.y, rect.width, rect.height};
}

/// Returns nothing if the rectangle reaches past the coordinate limit.
std::optional<Rect> to_rect(const Bounds& bounds);

/// Throws Error unless the size is not negative and the edges are within the coordinate limit.
void check_area(Rect area);

struct PointHash {
    std::size_t operator()(Point point) const noexcept {
        const auto mixed = (static_cast<std::uint64_t>(point.x) * 0x9E3779B97F4A7C15U) +
                           (static_cast<std::uint64_t>(point.y) * 0xC2B2AE3D27D4EB4FU);
        return static_cast<std::size_t>(mixed ^ (mixed >> 32));
    }
};

} // namespace damier
