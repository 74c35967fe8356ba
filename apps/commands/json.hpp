#pragma once

#include <damier/big_int.hpp>

#include <nlohmann/json.hpp>

namespace damier::cli {

using Json = nlohmann::ordered_json;

/// A number where every JSON reader keeps it exact, and otherwise a decimal string.
inline Json json_integer(const BigInt& value) {
    constexpr std::int64_t exact = std::int64_t{1} << 53;
    const auto small = value.to_int64();
    return small && *small >= -exact && *small <= exact ? Json(*small) : Json(value.to_string());
}

} // namespace damier::cli
