#include "core/geometry.hpp"

#include "core/translate.hpp"

#include <damier/error.hpp>

namespace damier {

std::optional<Rect> to_rect(const Bounds& bounds) {
    const auto fits = [](const BigInt& start, const BigInt& length) {
        return length >= 0 && start >= -coordinate_limit && start + length <= coordinate_limit;
    };
    if (!fits(bounds.x, bounds.width) || !fits(bounds.y, bounds.height)) return std::nullopt;
    const auto narrow = [](const BigInt& value) { return value.to_int64().value_or(0); };
    return Rect{narrow(bounds.x), narrow(bounds.y), narrow(bounds.width), narrow(bounds.height)};
}

Bounds enclosing(const Bounds& a, const Bounds& b) {
    const BigInt x = std::min(a.x, b.x);
    const BigInt y = std::min(a.y, b.y);
    return {x, y, std::max(a.x + a.width, b.x + b.width) - x,
            std::max(a.y + a.height, b.y + b.height) - y};
}

void check_area(Rect area) {
    if (!to_rect({area.x, area.y, area.width, area.height})) {
        throw Error(
            tr("an area cannot have a negative size, or reach beyond 2^61 from the origin"));
    }
}

} // namespace damier
