#include "web/bridge/life_view.hpp"

#include "core/translate.hpp"
#include "life/model/world.hpp"
#include "play/wording.hpp"

#include <damier/picture.hpp>

namespace damier::web {
namespace {

/// Gives the pixels as a canvas holds them: red, green, blue and opacity.
val to_pixels(const life::Raster& screen, const life::Palette& palette) {
    std::array<std::uint32_t, 2 * life::marked_ink> colours{};
    for (std::size_t ink = 0; ink < colours.size(); ++ink) {
        const auto [red, green, blue] = palette[static_cast<life::Ink>(ink)];
        colours[ink] =
            std::bit_cast<std::uint32_t>(std::array<std::uint8_t, 4>{red, green, blue, 255});
    }
    static std::vector<std::uint32_t> pixels;
    pixels.resize(screen.inks.size());
    std::ranges::transform(screen.inks, pixels.begin(),
                           [&](life::Ink ink) { return colours[ink]; });
    return lent({reinterpret_cast<const char*>(pixels.data()), 4 * pixels.size()})
        .call<val>("slice")["buffer"];
}

val to_dot(Point dot) {
    return object({{"x", static_cast<int>(dot.x)}, {"y", static_cast<int>(dot.y)}});
}

val outline_of(const play::Camera& camera, Rect dots) {
    const std::array<Point, 4> corners{{{dots.x, dots.y},
                                        {dots.right(), dots.y},
                                        {dots.right(), dots.bottom()},
                                        {dots.x, dots.bottom()}}};
    return array_of(corners, [&](Point corner) { return to_dot(camera.slanted(corner)); });
}

} // namespace

val picture_in(const play::LifeController& life, int density) {
    constexpr int smallest_cell_with_digits = 12;
    const play::Camera& camera = life.camera();
    const life::Palette palette = life.palette();
    life::Raster cells = life.raster();
    std::vector<play::LifeController::CellLabel> labels;
    if (camera.scale() >= smallest_cell_with_digits * density)
        labels = life.cell_labels(cells, palette);
    const life::Raster screen = life.magnified(std::move(cells));
    const auto around = [&](std::optional<Rect> area) {
        return area ? outline_of(camera, camera.dots_of(*to_bounds(*area))) : val::array();
    };
    const auto& cursor = life.view().cursor();
    return object({{"width", screen.width},
                   {"height", screen.height},
                   {"pixels", to_pixels(screen, palette)},
                   {"scale", camera.scale()},
                   {"world", outline_of(camera, life.world_dots())},
                   {"selection", around(life.selection())},
                   {"cursor", around(cursor ? std::optional(Rect{cursor->x, cursor->y, 1, 1})
                                            : std::nullopt)},
                   {"labels", array_of(labels, [](const auto& label) {
                        return object({{"corner", to_dot(label.corner)},
                                       {"level", label.level},
                                       {"colour", to_css(label.colour)}});
                    })}});
}

val facts_about(const play::LifeController& life) {
    const World& world = life.frame().pattern.world;
    const Description description = life.description();
    const val states = val::array();
    for (int state = 1; state < world.rule.states(); ++state)
        states.call<void>("push", world.rule.state_name(state));
    const auto& finding = life.frame().finding;
    return object({{"title", life.title()},
                   {"author", description.author},
                   {"comments", array_of(description.comments)},
                   {"rule", life::rule_string(world)},
                   {"states", states},
                   {"finding", finding ? finding->text : std::string()}});
}

val describe_count(const BigInt& number) {
    constexpr std::size_t most_brief_digits = 7;
    const std::string digits = number.to_string();
    const std::string shown = play::abridged(number);
    const std::string brief = digits.size() <= most_brief_digits || number < 0
                                  ? shown
                                  : fmt::format("{}{}{}e{}", digits[0], decimal_mark(),
                                                digits.substr(1, 3), digits.size() - 1);
    return object({{"shown", shown}, {"brief", brief}, {"exact", digits}});
}

val gallery(const Storage& storage, Theme theme) {
    const PictureOptions drawing{
        .theme = std::string(theme_names.at(static_cast<std::size_t>(theme))), .cell = 8};
    return array_of(built_in_names(), [&](const std::string& source) {
        const Pattern pattern = life::open_stored(storage, source, {});
        return object({{"source", source},
                       {"name", play::translated(pattern.description).name},
                       {"svg", picture_of(pattern, "svg", drawing)}});
    });
}

} // namespace damier::web
