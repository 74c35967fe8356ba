#include "life/search/ship_speed.hpp"

#include "core/text.hpp"

#include <damier/error.hpp>

namespace damier::life::searching {

ShipSpeed ShipSpeed::parse(std::string_view text, bool diagonal) {
    std::string plain = to_lower(text);
    std::erase_if(plain, is_space);
    const auto refusal = [&] {
        return Error(tr("{} is not a speed such as c/3, 2c/5 or (2,1)c/6", quote(text)));
    };
    const auto number = [&](std::string_view digits) {
        constexpr int largest = 1'000'000;
        const auto value = parse_integer(digits);
        if (!value || *value < -largest || *value > largest) throw refusal();
        return static_cast<int>(*value);
    };
    const auto halves = split(plain, 'c');
    if (halves.size() != 2 || !(halves[1].empty() || halves[1].starts_with('/'))) throw refusal();
    ShipSpeed speed{{}, halves[1].empty() ? 1 : number(halves[1].substr(1))};
    if (const std::string_view cells = halves[0]; cells.starts_with('(') && cells.ends_with(')')) {
        const auto axes = split(cells.substr(1, cells.size() - 2), ',');
        if (axes.size() != 2) throw refusal();
        speed.shift = {number(axes[0]), number(axes[1])};
        if (diagonal && std::abs(speed.shift.x) != std::abs(speed.shift.y))
            throw Error(tr("the speed {} is not diagonal", quote(text)));
    } else {
        const int distance = cells.empty() ? 1 : number(cells);
        if (distance < 0) throw refusal();
        speed.shift = {diagonal ? -distance : 0, -distance};
    }
    if (speed.period < 1) throw refusal();
    if (speed.shift == Point{}) throw Error(tr("a pattern that does not move is an oscillator"));
    if (std::max(std::abs(speed.shift.x), std::abs(speed.shift.y)) > speed.period)
        throw Error(tr("{} is faster than light, which is one cell a generation", quote(text)));
    return speed;
}

std::string ShipSpeed::to_string() const {
    if (shift.x != 0 || shift.y > 0) return fmt::format("({},{})c/{}", shift.x, shift.y, period);
    return fmt::format("{}c/{}", shift.y == -1 ? "" : std::to_string(-shift.y), period);
}

} // namespace damier::life::searching
