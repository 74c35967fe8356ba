#pragma once

#include <damier/geometry.hpp>

#include <optional>

namespace damier::life {

/// In cells a generation. Equal fractions round to the same double, so velocities compare exactly.
struct Velocity {
    double x = 0;
    double y = 0;

    friend auto operator<=>(const Velocity&, const Velocity&) = default;
    friend Velocity operator-(Velocity a, Velocity b) { return {a.x - b.x, a.y - b.y}; }
};

/// The stretch of one axis that an object keeps to. It moves at `speed` cells a generation.
struct Track {
    double first = 0;
    double last = 0;
    double speed = 0;

    [[nodiscard]] Track moved(double cells) const { return {first + cells, last + cells, speed}; }
};

/// A box that moves steadily.
struct Course {
    Track x;
    Track y;

    static Course standing(Rect box) { return moving(box, {}, 1); }
    static Course moving(Rect box, Point shift, std::int64_t period);

    [[nodiscard]] Velocity velocity() const { return {x.speed, y.speed}; }
    [[nodiscard]] Course after(double generations) const {
        return {x.moved(x.speed * generations), y.moved(y.speed * generations)};
    }
    [[nodiscard]] Course moved(Point by) const {
        return {x.moved(static_cast<double>(by.x)), y.moved(static_cast<double>(by.y))};
    }

    /// Widens it to hold `box` that many generations from now.
    void take_in(Rect box, std::int64_t generations);
    /// Widens it to hold what `other` holds now.
    void take_in(const Course& other);
};

/// A stretch of time, in generations from now.
struct Meeting {
    double first;
    double last; ///< Infinite if they never part.
};

/// When, from now on, cells within the two could be no more than `reach` apart along both axes.
std::optional<Meeting> meeting_of(const Course& a, const Course& b, double reach);

/// Whether `a`, as it stands, can be brought within `reach` of `b` by moving it any distance along
/// `one` and any distance along `other`.
bool can_be_brought_near(const Course& a, const Course& b, Velocity one, Velocity other,
                         double reach);

} // namespace damier::life
