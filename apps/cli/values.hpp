#pragma once

#include <cstdint>
#include <string_view>

// The kinds of value that flags take. Each throws Error for a bad one.

namespace damier::cli {

struct Size {
    std::int64_t width;
    std::int64_t height;
    friend bool operator==(const Size&, const Size&) = default;
};

/// A count from `least` to `most`.
std::int64_t parse_between(std::string_view text, std::int64_t least, std::int64_t most);
/// `WIDTHxHEIGHT`, each from 1 to `longest`.
Size parse_size(std::string_view text, std::int64_t longest);
/// From 0 to 2^64 - 1.
std::uint64_t parse_seed(std::string_view text);

} // namespace damier::cli
