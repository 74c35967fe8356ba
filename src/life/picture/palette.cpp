#include "life/picture/palette.hpp"

#include "life/rules/body.hpp"

namespace damier::life {
namespace {

struct Scheme {
    Rgb dead;
    Rgb non_viable;
    Rgb grid;
    std::array<Rgb, 4> ramp; // From the most prominent to the faintest.
};

constexpr Scheme light{rgb(0xFFFFFF),
                       rgb(0xE06A00),
                       rgb(0xE9ECF0),
                       {rgb(0x0B1238), rgb(0x1F4FA8), rgb(0x2F9CC4), rgb(0xA8E0DC)}};
constexpr Scheme dark{rgb(0x0E1118),
                      rgb(0xF08A24),
                      rgb(0x1D222D),
                      {rgb(0xEAFBF6), rgb(0x62C4DC), rgb(0x3479CC), rgb(0x28387F)}};

constexpr Scheme classic{rgb(0x303030),
                         rgb(0xF08A24),
                         rgb(0x444444),
                         {rgb(0xFFFFFF), rgb(0xC4CCD8), rgb(0x8C98AC), rgb(0x586478)}};
constexpr Scheme paper{rgb(0xFFFFFF),
                       rgb(0xE06A00),
                       rgb(0xD4D4D4),
                       {rgb(0x000000), rgb(0x484848), rgb(0x888888), rgb(0xC8C8C8)}};
constexpr Scheme blueprint{rgb(0x123C7C),
                           rgb(0xFFB040),
                           rgb(0x27529A),
                           {rgb(0xFFFFFF), rgb(0xB8DCFF), rgb(0x74AEF0), rgb(0x3C70C0)}};
constexpr Scheme ember{rgb(0x140A08),
                       rgb(0x48B0F0),
                       rgb(0x2A1A14),
                       {rgb(0xFFF2B0), rgb(0xFFA830), rgb(0xD0481C), rgb(0x6C1C1C)}};
/// In the order of Theme.
constexpr std::array schemes{light, dark, classic, paper, blueprint, ember};

/// This colour stands apart from every theme's cells, and from a selection's blue.
constexpr Rgb lifted_colour = rgb(0xE0309C);

/// `fading` is from 0 to 1.
Rgb along(const std::array<Rgb, 4>& ramp, double fading) {
    const std::size_t segment = std::min<std::size_t>(2, static_cast<std::size_t>(3 * fading));
    return blend(ramp[segment], ramp[segment + 1], (3 * fading) - static_cast<double>(segment));
}

} // namespace

Palette::Palette(const World& world, int zoom, Theme theme) {
    const auto& states = RuleBody::of(world.rule).states;
    const bool has_own_colours = std::ranges::any_of(
        states, [](const StateStyle& state) { return state.colour.has_value(); });
    const Scheme& chosen = schemes.at(static_cast<std::size_t>(theme));
    const auto is_light = [](Rgb colour) { return colour.green > 127; };
    const Rgb ground = states[0].colour.value_or(
        has_own_colours && is_light(chosen.dead) ? dark.dead : chosen.dead);
    const Scheme& scheme = is_light(ground) == is_light(chosen.dead) ? chosen
                           : is_light(ground)                        ? light
                                                                     : dark;
    has_one_state_ = states.size() == 2;
    colours_ = {ground, scheme.non_viable,
                states[0].colour ? blend(ground, scheme.ramp[0], 0.08) : scheme.grid};
    if (zoom == 0 && !world.ageing) {
        for (std::size_t state = 1; state < states.size() && colours_.size() < 256; ++state)
            colours_.push_back(
                states[state].colour.value_or(along(scheme.ramp, states[state].fading)));
        return;
    }
    const int shades = zoom > 0 ? density_shades : Cell::max_age;
    // A lone pixel of the faintest colour would be lost.
    const double reach = zoom > 0 ? 0.7 : 1;
    for (int shade = 0; shade < shades; ++shade)
        colours_.push_back(along(scheme.ramp, reach * shade / (shades - 1)));
}

Rgb Palette::operator[](Ink ink) const {
    const Rgb plain = colours_[index_of(unmarked(ink))];
    if (ink < marked_ink) return plain;
    if (unmarked(ink) == grid_ink) return blend(plain, colours_[first_shade], 0.25);
    return blend(plain, lifted_colour, has_one_state_ ? 1 : 0.55);
}

} // namespace damier::life
