#include "play/life/camera.hpp"

#include "core/text.hpp"

namespace damier::play {

life::Viewport Camera::viewport() const {
    const auto pixels = [&](const Axis& axis) {
        return static_cast<int>(ceil_div(axis.offset + axis.dots, scale()));
    };
    return {across_.first - lead(), down_.first, pixels(across_) + static_cast<int>(2 * lead()),
            pixels(down_), zoom_level()};
}

Rect Camera::window() const {
    return {across_.offset + (lead() * scale()) + slant_at((scale() / 2) - down_.offset),
            down_.offset, across_.dots, down_.dots};
}

void Camera::move(Axis& axis, std::int64_t dots) const {
    dots += axis.offset;
    axis.first += floor_div(dots, scale());
    axis.offset = whole_pixels_ ? 0 : static_cast<int>(floor_mod(dots, scale()));
}

void Camera::resize(int width, int height) {
    for (const auto& [axis, dots] :
         {std::pair(&across_, std::max(1, width)), std::pair(&down_, std::max(1, height))}) {
        axis->first += (axis->dots / scale() / 2) - (dots / scale() / 2);
        axis->dots = dots;
    }
}

void Camera::pan(Point by) {
    move(across_, by.x + (is_slanted() ? by.y / 2 : 0));
    move(down_, by.y);
}

void Camera::shift(const BigInt& across, const BigInt& down) {
    across_.first += across;
    down_.first += down;
}

void Camera::zoom(int steps, std::optional<Point> anchor) {
    Point fixed = anchor.value_or(Point{across_.dots / 2, down_.dots / 2});
    fixed.x += slant_at(fixed.y);
    const int old_scale = scale();
    const int old_zoom = zoom_level();
    closeness_ =
        std::clamp(closeness_ + steps, -max_count_bits, static_cast<int>(scales_.size()) - 1);
    for (const auto& [axis, dot] : {std::pair(&across_, fixed.x), std::pair(&down_, fixed.y)}) {
        const std::int64_t from_first = axis->offset + dot;
        axis->first =
            ((axis->first + floor_div(from_first, old_scale)) << old_zoom) >> zoom_level();
        axis->offset = 0;
        const std::int64_t within = floor_mod(from_first, old_scale) * scale() / old_scale;
        move(*axis, whole_pixels_ ? -(dot / scale() * scale()) : within - dot);
    }
}

void Camera::fit(const Bounds& box, int largest_scale) {
    const life::Viewport view =
        life::viewport_over(box, life::zoom_to_fit(box, across_.dots, down_.dots));
    closeness_ = -view.zoom;
    const int most = std::min({largest_scale, across_.dots / view.width, down_.dots / view.height});
    if (view.zoom == 0)
        closeness_ = std::max(
            0, static_cast<int>(std::ranges::upper_bound(scales_, most) - scales_.begin()) - 1);
    const auto centre = [&](Axis& axis, const BigInt& first, int pixels) {
        axis = {first, 0, axis.dots};
        const int margin = (axis.dots - (pixels * scale())) / 2;
        move(axis, -(whole_pixels_ ? margin / scale() * scale() : margin));
    };
    centre(across_, view.x, view.width);
    centre(down_, view.y, view.height);
}

void Camera::show(const life::Viewport& cells) {
    closeness_ = 0;
    across_ = {cells.x, 0, cells.width};
    down_ = {cells.y, 0, cells.height};
}

void Camera::reveal(Point cell) {
    for (const auto& [axis, place] : {std::pair(&across_, cell.x), std::pair(&down_, cell.y)}) {
        const BigInt pixel = BigInt(place) >> zoom_level();
        const int spare = std::max(0, (axis->dots / scale()) - 1);
        if (pixel <= axis->first) *axis = {pixel, 0, axis->dots};
        if (pixel > axis->first + spare) *axis = {pixel - spare, 0, axis->dots};
    }
}

std::optional<Point> Camera::cell_at(Point dot) const {
    const auto cell = [&](const Axis& axis, std::int64_t at) {
        return (axis.first + floor_div(axis.offset + at, scale())) << zoom_level();
    };
    dot.x += slant_at(dot.y - floor_mod(down_.offset + dot.y, scale()) + (scale() / 2));
    const auto found = to_rect({cell(across_, dot.x), cell(down_, dot.y), 1, 1});
    if (!found) return std::nullopt;
    if (!has_triangles()) return Point{found->x, found->y};
    const Point within{floor_mod(across_.offset + dot.x, scale()),
                       floor_mod(down_.offset + dot.y, scale())};
    return Point{found->x + triangle_at(within, points_down(found->x, found->y)), found->y};
}

bool Camera::points_down(const BigInt& x, const BigInt& y) const {
    const BigInt sum = x + y + *triangle_parity_;
    return ((sum >> 1) << 1) == sum;
}

int Camera::triangle_at(Point within_square, bool is_pointing_down) const {
    // These are in half dots, to the middle of the dot.
    const std::int64_t from_axis = (2 * within_square.x) + 1 - scale();
    const std::int64_t from_top = (2 * within_square.y) + 1;
    if (std::abs(from_axis) <= (is_pointing_down ? (2 * scale()) - from_top : from_top)) return 0;
    return from_axis < 0 ? -1 : 1;
}

Rect Camera::dots_in_reach() const {
    return inflated({0, 0, across_.dots, down_.dots}, 8 + (is_slanted() ? down_.dots : 0));
}

Rect Camera::dots_of(const Bounds& cells) const {
    const auto dot = [&](const Axis& axis, const BigInt& pixel) {
        const std::int64_t beyond = -dots_in_reach().x;
        return *std::clamp<BigInt>(((pixel - axis.first) * scale()) - axis.offset, -beyond,
                                   axis.dots + beyond)
                    .to_int64();
    };
    const int zoom = zoom_level();
    const Point corner{dot(across_, cells.x >> zoom), dot(down_, cells.y >> zoom)};
    return {corner.x, corner.y, dot(across_, ((cells.x + cells.width - 1) >> zoom) + 1) - corner.x,
            dot(down_, ((cells.y + cells.height - 1) >> zoom) + 1) - corner.y};
}

} // namespace damier::play
