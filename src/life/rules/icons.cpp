#include "life/rules/icons.hpp"

#include "core/geometry.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <span>

namespace damier::life {
namespace {

/// `covers` takes a point from (-1, -1) at the top left to (1, 1).
template <class Covers> Icon drawn_icon(Covers covers) {
    constexpr int reach = 15;
    Icon icon{.side = (2 * reach) + 1};
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x)
            icon.pixels.push_back(rgb(covers(1.0 * x / reach, 1.0 * y / reach) ? 0xFFFFFF : 0));
    }
    return icon;
}

std::optional<Icon> named_icon(std::string_view name, std::size_t state) {
    if (name == "circles")
        return drawn_icon([](double x, double y) { return std::hypot(x, y) < 0.95; });
    if (name == "diamonds")
        return drawn_icon([](double x, double y) { return std::abs(x) + std::abs(y) <= 1; });
    if (name == "hexagons")
        return drawn_icon([](double x, double y) { return std::abs(x - y) <= 1; });
    if (name != "triangles") return std::nullopt;
    // A cell is two triangles, of which state 1 has the lower, 2 the upper, and 3 both.
    return drawn_icon([&](double x, double y) { return x != y && (state & (x < y ? 1 : 2)) != 0; });
}

/// `#RRGGBB` or `#RRRRGGGGBBBB`, and otherwise black.
Rgb xpm_colour(std::string_view definition) {
    const std::size_t hash = definition.find('#');
    const std::string_view digits = hash < definition.size() ? definition.substr(hash + 1) : "";
    if (digits.size() != 6 && digits.size() != 12) return {};
    std::array<std::uint8_t, 3> parts{};
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const char* first = &digits[i * digits.size() / 3];
        std::from_chars(first, first + 2, parts[i], 16);
    }
    return {parts[0], parts[1], parts[2]};
}

/// An XPM picture is its sizes, its colours and its rows, each in quotes. This one is a column of
/// square icons.
std::vector<Icon> read_xpm(std::span<const std::string_view> strings) {
    const auto sizes = split_words(strings.empty() ? "" : strings.front());
    const auto size = [&](std::size_t at) {
        const std::int64_t number = at < sizes.size() ? parse_integer(sizes[at]).value_or(0) : 0;
        return to_size(std::clamp<std::int64_t>(number, 0, 1 << 16));
    };
    const std::size_t side = size(0);
    const std::size_t rows = size(1);
    const std::size_t colours = size(2);
    const std::size_t letters = size(3);
    if (side == 0 || side > 31 || letters == 0 || strings.size() < 1 + colours + rows) return {};

    std::map<std::string_view, Rgb> palette;
    bool is_grey = true;
    for (const std::string_view line : strings.subspan(1, colours)) {
        if (line.size() < letters) return {};
        const Rgb colour = palette[line.substr(0, letters)] = xpm_colour(line.substr(letters));
        is_grey &= colour.red == colour.green && colour.green == colour.blue;
    }
    std::vector<Icon> icons(rows / side, {static_cast<int>(side), {}, is_grey});
    for (std::size_t y = 0; y < icons.size() * side; ++y) {
        const std::string_view row = strings[1 + colours + y];
        if (row.size() < side * letters) return {};
        for (std::size_t x = 0; x < side; ++x)
            icons[y / side].pixels.push_back(palette[row.substr(x * letters, letters)]);
    }
    return icons;
}

} // namespace

void read_icons(std::string_view section, std::vector<StateStyle>& states) {
    std::vector<std::vector<std::string_view>> pictures;
    while (!section.empty()) {
        const std::string_view line = trim(take_line(section));
        if (line == "XPM") pictures.emplace_back();
        if (line.starts_with('"') && !pictures.empty())
            pictures.back().push_back(line.substr(1, line.find('"', 1) - 1));
        if (!named_icon(line, 1)) continue;
        for (std::size_t state = 1; state < states.size(); ++state)
            states[state].icon = *named_icon(line, state);
        return;
    }
    for (const auto& picture : pictures) {
        const std::vector<Icon> icons = read_xpm(picture);
        // The last icon also serves any states after it.
        for (std::size_t state = 1; state < states.size() && !icons.empty(); ++state) {
            const Icon& icon = icons[std::min(state, icons.size()) - 1];
            if (icon.side >= states[state].icon.side) states[state].icon = icon;
        }
    }
}

Icon arrow_icon(int heading) {
    return drawn_icon([heading](double x, double y) {
        const double along = (heading % 2 == 0 ? x : -y) * (heading < 2 ? 1 : -1);
        const double aside = std::abs(heading % 2 == 0 ? y : x);
        return along < 0 ? aside < 0.25 : aside < 0.9 * (1 - along);
    });
}

} // namespace damier::life
