#pragma once

#include <damier/world.hpp>

#include <vector>

namespace damier::life::searching {

/// A symmetry that every phase of a pattern has, about the middle of its box.
class BoxSymmetry {
public:
    /// The pattern moves by `shift` in a period, and `odd`, `even` and `gutter` mirror it in its
    /// line of travel. Throws Error for an unknown name, or one that the rule or the motion lacks.
    BoxSymmetry(std::string_view name, Point shift, const Rule& rule);

    [[nodiscard]] const std::string& name() const { return name_; }
    /// The largest box within `box` that has the symmetry. Every pattern that has it, and that fits
    /// `box`, fits there.
    [[nodiscard]] Rect fitted(Rect box) const;
    /// The first, in reading order, of the images of `cell` about the middle of a fitted box.
    [[nodiscard]] Point original_of(Point cell, Rect box) const;
    /// Whether the cell is on a gutter, which stays dead.
    [[nodiscard]] bool is_on_gutter(Point cell, Rect box) const;
    /// Whether a pattern keeps the symmetry when it is turned that way.
    [[nodiscard]] bool survives(unsigned orientation) const;

private:
    std::string name_;
    std::vector<unsigned> images_; // These are all its orientations but the upright one.
    int width_parity_ = -1;        // Either is negative if it is free.
    int height_parity_ = -1;
};

} // namespace damier::life::searching
