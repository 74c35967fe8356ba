#pragma once

#include "life/objects/cell_list.hpp"
#include "life/objects/course.hpp"

#include <string>

namespace damier::life {

struct Orbit;

/// An orbit at a place and a time.
struct PlacedOrbit {
    const Orbit* orbit;
    Point corner;                ///< How far its first phase is moved.
    std::int64_t generation = 0; ///< When it is in that phase.

    /// These two work for any generation, even an earlier one.
    [[nodiscard]] CellList cells_at(std::int64_t time) const;
    [[nodiscard]] Course course_at(std::int64_t time) const;
};

using Orbits = std::vector<PlacedOrbit>;

/// Cells that come back when they are left alone, perhaps moved.
struct Orbit {
    /// Takes one period, from a phase at the origin that is met at `time`.
    Orbit(std::vector<CellList> all_phases, Point moved, std::int64_t time);

    [[nodiscard]] std::int64_t period() const { return std::ssize(phases); }
    [[nodiscard]] bool moves() const { return shift != Point{}; }

    std::vector<CellList> phases;
    Point shift; ///< How far it moves in a period.
    /// A time that suits the first phase. That matters where odd generations have another law.
    std::int64_t start;
    Course course;
    /// The indivisible objects that it counts as. If it is indivisible, this is just itself.
    Orbits objects;
    /// Set only if it is one object, whose cells a code can describe.
    std::string apgcode;
};

CellList cells_of(std::span<const PlacedOrbit> orbits, std::int64_t time);

/// The least multiple of all their periods, or nothing if that is over `longest`.
std::optional<std::int64_t> common_period(std::span<const PlacedOrbit> orbits,
                                          std::int64_t longest);

} // namespace damier::life
