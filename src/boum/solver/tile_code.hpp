#pragma once

#include <damier/boum.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <span>

// The solver's boards hold a tile in a byte:
//
//   0        nothing
//   7        a promoted `*`, until the slide is over
//   8-31     a bomb: 8, 16 or 24 for `+`, `X` or `*`, plus its fuse
//   32 on    the number 2^(code - 32)
//
// Squares are numbered as in Board::squares().

namespace damier::boum {

using Code = std::uint8_t;

inline constexpr Code primed_code = 7;
inline constexpr Code plus_code = 8;
inline constexpr Code cross_code = 16;
inline constexpr Code star_code = 24;
inline constexpr Code one_code = 32;
inline constexpr Code fuse_bits = 7;

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures Whether the code is a number's.
constexpr bool is_number(Code code) { return code >= one_code; }
/// @requires Nothing.
/// @assigns Nothing.
/// @ensures Whether the code is a bomb's; primed_code is not.
constexpr bool is_bomb(Code code) { return code >= plus_code && code < one_code; }

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The code of the largest power of two not above `value`, or of 1 for 0. Only the
/// protocol can give other numbers.
constexpr Code code_of_number(std::uint64_t value) {
    return static_cast<Code>(one_code + 63 - std::countl_zero(value | 1));
}

/// @requires A fuse is from 0 to 7.
/// @assigns Nothing.
/// @ensures The tile's code, which is never primed_code.
constexpr Code code_of(const Tile& tile) {
    if (!tile.is_bomb()) return tile.is_empty() ? 0 : code_of_number(tile.value);
    const int kind = 1 + static_cast<int>(tile.kind) - static_cast<int>(Tile::Kind::plus);
    return static_cast<Code>((kind * plus_code) + tile.fuse);
}

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The number, exactly; 0 for anything but a number.
constexpr double value_of(Code code) {
    return is_number(code) ? std::bit_cast<double>(std::uint64_t{1023U + code - one_code} << 52)
                           : 0;
}

/// @requires `bomb` is a bomb's code or primed_code.
/// @assigns Nothing.
/// @ensures Whether its blast clears the square at that offset.
constexpr bool blast_reaches(Code bomb, int dx, int dy) {
    if (dx * dx > 1 || dy * dy > 1) return false;
    if ((bomb & ~fuse_bits) == plus_code) return dx == 0 || dy == 0;
    return (bomb & ~fuse_bits) != cross_code || (dx == 0) == (dy == 0);
}

/// boum::odds(), looked up by the code of the largest number ever made.
class SpawnOdds {
public:
    struct Chance {
        Code code;
        int percent;
    };

    /// @requires Nothing.
    /// @assigns The new table.
    /// @ensures It agrees with boum::odds() under `rules`, for every power of two.
    explicit SpawnOdds(const Rules& rules);

    /// @requires `largest` is a number's code.
    /// @assigns Nothing.
    /// @ensures What may appear; the percentages add up to 100.
    [[nodiscard]] std::span<const Chance> after(Code largest) const {
        return tiers_[std::min<std::size_t>(largest - one_code, tiers_.size() - 1)];
    }

private:
    std::array<std::vector<Chance>, 16> tiers_;
};

inline SpawnOdds::SpawnOdds(const Rules& rules) {
    for (std::size_t power = 0; power < tiers_.size(); ++power) {
        for (const auto& [tile, percent] : odds(rules, std::uint64_t{1} << power))
            tiers_[power].push_back({code_of(tile), percent});
    }
}

} // namespace damier::boum
