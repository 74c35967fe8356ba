#include "life/objects/course.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace damier::life {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

/// How far one track must move, at least and at most, to be within reach of another.
struct Gap {
    double least;
    double most;
};

Gap gap_between(Track a, Track b, double reach) {
    constexpr double allowance_for_rounding = 0.01;
    reach += allowance_for_rounding;
    return {b.first - a.last - reach, b.last - a.first + reach};
}

/// If the tracks never meet, the result ends before it starts.
Meeting meeting_on_axis(Track a, Track b, double reach) {
    const auto [least, most] = gap_between(a, b, reach);
    const double closing = a.speed - b.speed;
    if (closing == 0) return least <= 0 && most >= 0 ? Meeting{0, endless} : Meeting{endless, 0};
    return closing > 0 ? Meeting{least / closing, most / closing}
                       : Meeting{most / closing, least / closing};
}

} // namespace

Course Course::moving(Rect box, Point shift, std::int64_t period) {
    const auto track = [&](std::int64_t first, std::int64_t length, std::int64_t distance) {
        return Track{static_cast<double>(first), static_cast<double>(first + length - 1),
                     static_cast<double>(distance) / static_cast<double>(period)};
    };
    return {track(box.x, box.width, shift.x), track(box.y, box.height, shift.y)};
}

void Course::take_in(Rect box, std::int64_t generations) {
    Course then = standing(box);
    then.x.speed = x.speed;
    then.y.speed = y.speed;
    take_in(then.after(-static_cast<double>(generations)));
}

void Course::take_in(const Course& other) {
    x = {std::min(x.first, other.x.first), std::max(x.last, other.x.last), x.speed};
    y = {std::min(y.first, other.y.first), std::max(y.last, other.y.last), y.speed};
}

std::optional<Meeting> meeting_of(const Course& a, const Course& b, double reach) {
    const Meeting x = meeting_on_axis(a.x, b.x, reach);
    const Meeting y = meeting_on_axis(a.y, b.y, reach);
    const Meeting both{std::max({0.0, x.first, y.first}), std::min(x.last, y.last)};
    return both.first <= both.last && both.first < endless ? std::optional(both) : std::nullopt;
}

// The moves make a wedge, and those that bring the two near make a box. Two convex shapes are apart
// only if a side of one separates them, so it is enough to try each side's normal.
bool can_be_brought_near(const Course& a, const Course& b, Velocity one, Velocity other,
                         double reach) {
    const Gap x = gap_between(a.x, b.x, reach);
    const Gap y = gap_between(a.y, b.y, reach);
    const auto separates = [&](Velocity normal) {
        const auto along = [&](Velocity way) { return (way.x * normal.x) + (way.y * normal.y); };
        const Velocity nearest{normal.x > 0 ? x.least : x.most, normal.y > 0 ? y.least : y.most};
        // A wedge's own side is square to its normal, whatever the rounding says.
        constexpr double square = 1e-15;
        return along(one) <= square && along(other) <= square && along(nearest) > 0;
    };
    const std::array<Velocity, 4> normals{{{1, 0}, {0, 1}, {-one.y, one.x}, {-other.y, other.x}}};
    return std::ranges::none_of(normals, [&](Velocity normal) {
        return separates(normal) || separates(Velocity() - normal);
    });
}

} // namespace damier::life
