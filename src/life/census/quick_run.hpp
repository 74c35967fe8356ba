#pragma once

#include "life/census/soup_field.hpp"
#include "life/objects/separation.hpp"

namespace damier::life::census {

/// Runs an ordinary soup of a two-state 3x3 rule on a field. A ship that is on its own is lifted
/// off, and only its course is followed. It is put back if anything comes near it, so nothing is
/// ever taken on trust.
class QuickRun {
public:
    explicit QuickRun(Catalogue& catalogue)
        : catalogue_(catalogue), field_(catalogue.law().world().rule) {}

    /// The final objects, in no order, or null for a soup that is too large or too long-lived.
    const std::vector<const Orbit*>* run(const std::vector<Point>& soup);
    /// The generation by which the objects were final.
    [[nodiscard]] std::int64_t generation() const { return generation_; }

private:
    struct Ship {
        PlacedOrbit placed;
        Course course;         // Starts at placed.generation.
        double meets_other_at; // The generation at which it comes near an earlier ship.
    };

    /// Returns false if the field cannot hold what comes next.
    bool prepare_step();
    void lift_known_ships();
    bool lift_ship_at_edge();
    void lift(PlacedOrbit placed, Rect blocks);
    [[nodiscard]] bool must_land(const Ship& ship) const;
    [[nodiscard]] bool have_ships_escaped() const;

    bool count_quiet_field();
    /// The slower way to count, needed for higher periods and for large clusters.
    bool count_by_separation();
    void count(const Orbit& orbit);

    Catalogue& catalogue_;
    SoupField field_;
    std::int64_t generation_ = 0;
    std::vector<Ship> ships_;
    std::vector<const Orbit*> objects_;
    std::vector<Rect> lone_activity_;
    CellList shape_;
};

} // namespace damier::life::census
