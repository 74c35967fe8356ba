#pragma once

#include "life/model/viewport.hpp"

#include <string>

namespace damier::play {

/// Which part of the plane a screen shows, and how large. A screen is measured in dots: a window's
/// pixels, or those of a terminal's braille. Each pixel of the viewport() is scale() dots wide.
class Camera {
public:
    /// `scales` ascend from 1. With `whole_pixels`, no pixel is ever cut by the top or the left
    /// edge.
    Camera(std::vector<int> scales, bool whole_pixels)
        : scales_(std::move(scales)), whole_pixels_(whole_pixels) {}

    [[nodiscard]] int scale() const { return scales_[to_size(std::max(0, closeness_))]; }
    [[nodiscard]] life::Viewport viewport() const;
    /// The screen, in dots from the corner of the viewport.
    [[nodiscard]] Rect window() const;

    /// For a hexagonal grid, each row is shown half a cell to the left of the one above, wherever
    /// cells are large enough.
    void set_hexagonal(bool hexagonal) { is_hexagonal_ = hexagonal; }
    [[nodiscard]] bool is_slanted() const { return is_hexagonal_ && scale() >= 4; }
    /// Where a dot of dots_of() is shown.
    [[nodiscard]] Point slanted(Point dot) const { return {dot.x - slant_at(dot.y), dot.y}; }

    /// On a triangular grid, a cell points down if its x + y has this parity.
    void set_triangular(std::optional<int> parity) { triangle_parity_ = parity; }
    /// Cells are shown as triangles only where they are large enough.
    [[nodiscard]] bool has_triangles() const { return triangle_parity_ && scale() >= 6; }
    [[nodiscard]] bool points_down(const BigInt& x, const BigInt& y) const;
    /// A triangle takes two corners from the squares beside its own. For a dot of a cell's square,
    /// this gives -1 or 1 if the dot is that neighbour's, and otherwise 0.
    [[nodiscard]] int triangle_at(Point within_square, bool is_pointing_down) const;

    /// The dot at which a pixel of the viewport starts.
    [[nodiscard]] Point corner_of(Point pixel) const {
        return {(pixel.x * scale()) - (is_slanted() ? pixel.y * scale() / 2 : 0) - window().x,
                (pixel.y * scale()) - window().y};
    }

    /// Keeps the middle where it is.
    void resize(int width, int height);
    /// Moves the view by that many dots.
    void pan(Point by);
    /// Moves the view by that many pixels of the viewport.
    void shift(const BigInt& across, const BigInt& down);
    /// Positive `steps` go closer. The dot `anchor`, or else the middle, stays where it is.
    void zoom(int steps, std::optional<Point> anchor = {});
    /// Goes as close as still shows all of `box`, but no closer than `largest_scale`.
    void fit(const Bounds& box, int largest_scale);
    /// Makes the screen exactly that viewport, a dot a cell.
    void show(const life::Viewport& cells);
    /// Pans just far enough to show the cell.
    void reveal(Point cell);

    /// The first cell of the pixel under a dot; nothing beyond the coordinate limit.
    [[nodiscard]] std::optional<Point> cell_at(Point dot) const;
    /// The dots over `cells`, before any slant, and cut off at dots_in_reach().
    [[nodiscard]] Rect dots_of(const Bounds& cells) const;
    /// The screen, and a little way beyond it.
    [[nodiscard]] Rect dots_in_reach() const;

private:
    struct Axis {
        BigInt first;   ///< The pixel at the screen's edge.
        int offset = 0; ///< This many of that pixel's dots are beyond the edge.
        int dots = 1;
    };

    [[nodiscard]] int zoom_level() const { return std::max(0, -closeness_); }
    [[nodiscard]] std::int64_t slant_at(std::int64_t y) const {
        return is_slanted() ? (y - (down_.dots / 2)) / 2 : 0;
    }
    /// Under a slant, the viewport has this many pixels before `across_.first`.
    [[nodiscard]] std::int64_t lead() const {
        return is_slanted() ? 2 + (down_.dots / 4 / scale()) : 0;
    }
    void move(Axis& axis, std::int64_t dots) const;

    std::vector<int> scales_;
    bool whole_pixels_;
    bool is_hexagonal_ = false;
    std::optional<int> triangle_parity_;
    // It indexes scales_, or if it is negative, it is minus the viewport's zoom.
    int closeness_ = 0;
    Axis across_;
    Axis down_;
};

} // namespace damier::play
