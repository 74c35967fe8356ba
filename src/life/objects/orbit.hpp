#pragma once

#include "life/objects/cell_list.hpp"

#include <string>

namespace damier::life {

struct Orbit;

/// The stretch of one axis that an object keeps to. It moves at `speed` cells a generation.
struct Track {
    double first = 0;
    double last = 0;
    double speed = 0;

    [[nodiscard]] Track after(double generations) const {
        return {first + (speed * generations), last + (speed * generations), speed};
    }
};

/// A box that moves steadily.
struct Course {
    Track x;
    Track y;

    static Course standing(Rect box);
    [[nodiscard]] Course after(double generations) const {
        return {x.after(generations), y.after(generations)};
    }
};

/// Generations from now.
struct Meeting {
    double first;
    double last; ///< Infinite if they never part.
};

/// When, from now on, cells within the two could have a neighbour in common.
std::optional<Meeting> meeting_of(const Course& a, const Course& b);

/// An orbit at a place and a time.
struct PlacedOrbit {
    const Orbit* orbit;
    Point corner;                ///< Of its first phase,
    std::int64_t generation = 0; ///< which it is in then.

    /// Both are for any generation, even an earlier one.
    [[nodiscard]] CellList cells_at(std::int64_t time) const;
    [[nodiscard]] Course course_at(std::int64_t time) const;
};

/// Cells that come back when they are left alone, perhaps moved.
struct Orbit {
    /// One period, from a phase whose box is at the origin.
    Orbit(std::vector<CellList> all_phases, Point moved);

    [[nodiscard]] std::int64_t period() const { return std::ssize(phases); }
    [[nodiscard]] bool moves() const { return shift != Point{}; }

    std::vector<CellList> phases;
    Point shift; ///< In a period.
    Course course;
    /// The objects that it counts as, which cannot be divided further. It may be its own only one.
    std::vector<PlacedOrbit> objects;
    /// If it is.
    std::string apgcode;
};

} // namespace damier::life
