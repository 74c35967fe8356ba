#pragma once

#include "core/text.hpp"
#include "play/life/camera.hpp"

#include <damier/pattern.hpp>

#include <array>

namespace damier::play {

/// Decides where the camera points, and holds the cursor.
class LifeView {
public:
    /// The camera has the screen's size. Fitting goes no closer than `closest_fit`.
    static LifeView on_screen(Camera camera, int closest_fit) {
        return {std::move(camera), closest_fit, std::nullopt};
    }
    /// A view for text that scrolls has a dot a cell, and is no larger than the cells need, up to
    /// `largest`. It follows them until the player pans.
    static LifeView in_text(Size largest) { return {Camera({1}, true), 1, largest}; }

    [[nodiscard]] Camera& camera() { return camera_; }
    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] const std::optional<Point>& cursor() const { return cursor_; }
    /// How many cells the screen holds at that scale.
    [[nodiscard]] Size cells_at(int scale) const;
    /// Throws Error if the middle is beyond the coordinate limit.
    [[nodiscard]] Point middle_cell() const;
    /// Whether the view is in text, and always shows all of such a world.
    [[nodiscard]] bool shows_whole(const Topology& topology) const;

    /// Takes in the whole pattern.
    void fit(const Pattern& pattern);
    /// Fits the view to the boxes, unless it shows them all, with cells large enough to see.
    void bring_into_view(const std::vector<Bounds>& boxes);
    /// Moves the view as a later frame calls for.
    void follow(const Pattern& pattern);
    /// From now on, follow() keeps the whole pattern in view.
    void start_auto_fit(const Pattern& pattern);
    void stop_auto_fit() { fits_automatically_ = false; }
    [[nodiscard]] bool fits_automatically() const { return fits_automatically_; }

    /// A ship's velocity, and when it was where the camera is.
    struct Track {
        Point shift;
        std::int64_t period;
        BigInt generation;
    };
    /// From now on, follow() keeps pace with the ship.
    void track(const Track& ship);
    void stop_tracking() { track_.reset(); }
    [[nodiscard]] bool is_tracking() const { return track_.has_value(); }

    /// Moves one stride that way. Throws Error if there is nothing more to see.
    void pan(Point direction, const Pattern& pattern);

    /// The cursor starts in the middle, if it was hidden or out of view. Throws Error if cells are
    /// too small.
    Point move_cursor(Point by, const Topology& topology);
    void hide_cursor() { cursor_.reset(); }

private:
    LifeView(Camera camera, int closest_fit, std::optional<Size> largest_text)
        : camera_(std::move(camera)), closest_fit_(closest_fit), largest_text_(largest_text) {}

    void frame_text(const Pattern& pattern, bool afresh);
    void keep_pace(const BigInt& generation);
    void refit_if_needed(const Pattern& pattern);

    Camera camera_;
    int closest_fit_;
    std::optional<Size> largest_text_;
    bool follows_ = true;
    bool fits_automatically_ = false;
    std::optional<Track> track_;
    std::array<BigInt, 2> tracked_{}; // The cells that the camera has moved by so far.
    std::optional<Point> cursor_;
};

/// The box around every cell that is not dead.
std::optional<Bounds> stored_bounds(const Pattern& pattern);

} // namespace damier::play
