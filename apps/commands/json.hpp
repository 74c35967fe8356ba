#pragma once

#include <damier/geometry.hpp>

#include <nlohmann/json.hpp>

namespace damier::cli {

using Json = nlohmann::ordered_json;

/// A number where every JSON reader keeps it exact, and otherwise a decimal string.
inline Json json_integer(const BigInt& value) {
    constexpr std::int64_t exact = std::int64_t{1} << 53;
    const auto small = value.to_int64();
    return small && *small >= -exact && *small <= exact ? Json(*small) : Json(value.to_string());
}

inline Json json_bounds(const std::optional<Bounds>& box) {
    if (!box) return nullptr;
    return {{"x", json_integer(box->x)},
            {"y", json_integer(box->y)},
            {"width", json_integer(box->width)},
            {"height", json_integer(box->height)}};
}

} // namespace damier::cli
