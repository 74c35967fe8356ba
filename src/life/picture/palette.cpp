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
    const Rgb ground =
        states[0].colour.value_or(has_own_colours || theme == Theme::dark ? dark.dead : light.dead);
    const Scheme& scheme = ground.green > 127 ? light : dark;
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

} // namespace damier::life
