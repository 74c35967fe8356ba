#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

namespace damier {

/// Windows and Boum's board are light or dark. The others are for Life's cells.
enum class Theme { light, dark, classic, paper, blueprint, ember };
inline constexpr std::array<std::string_view, 6> theme_names{"light", "dark",      "classic",
                                                             "paper", "blueprint", "ember"};
/// Throws Error, listing the choices.
Theme theme_named(std::string_view name);
/// The theme's name as a menu shows it.
std::string title_of(Theme theme);

struct Rgb {
    std::uint8_t red;
    std::uint8_t green;
    std::uint8_t blue;

    /// As 0xRRGGBB.
    [[nodiscard]] constexpr std::uint32_t packed() const {
        return (std::uint32_t{red} << 16) | (std::uint32_t{green} << 8) | blue;
    }
    friend bool operator==(const Rgb&, const Rgb&) = default;
};

constexpr Rgb rgb(std::uint32_t packed) {
    return {static_cast<std::uint8_t>(packed >> 16), static_cast<std::uint8_t>(packed >> 8),
            static_cast<std::uint8_t>(packed)};
}

/// Gives `from` when `share` is 0, and `to` when it is 1.
inline Rgb blend(Rgb from, Rgb to, double share) {
    const auto mix = [share](double a, double b) {
        return static_cast<std::uint8_t>(std::lround(std::lerp(a, b, share)));
    };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

} // namespace damier
