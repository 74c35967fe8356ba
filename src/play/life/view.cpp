#include "play/life/view.hpp"

#include "core/translate.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"

#include <damier/error.hpp>

namespace damier::play {
namespace {

/// In text, a bounded world up to this size is always shown whole.
constexpr std::int64_t longest_whole_side = 200;

/// The cells that are in view along one axis.
struct Stretch {
    BigInt start;
    int length;

    /// Grows and moves no more than it must, so that the eye can follow the cells.
    void take_in(const BigInt& first, const BigInt& count, std::int64_t most, bool afresh) {
        constexpr int margins = 4;
        if (!afresh && start <= first && first + count <= start + length) return;
        if (!afresh && length == most && count > most) return;
        length = static_cast<int>(*std::clamp<BigInt>(count + margins, length, most).to_int64());
        start = first + ((count - length) >> 1);
    }

    void confine(std::int64_t first, std::int64_t count) {
        length = static_cast<int>(std::min<std::int64_t>(length, count));
        start = std::clamp<BigInt>(start, first, first + count - length);
    }
};

} // namespace

std::optional<Bounds> stored_bounds(const Pattern& pattern) {
    return life::bounds(*life::Access::tree(pattern), life::Cells::stored);
}

Size LifeView::cells_at(int scale) const {
    const Rect screen = camera_.window();
    return {std::max<std::int64_t>(1, screen.width / scale),
            std::max<std::int64_t>(1, screen.height / scale)};
}

Point LifeView::middle_cell() const {
    const Rect screen = camera_.window();
    const auto middle = camera_.cell_at({screen.width / 2, screen.height / 2});
    if (!middle) throw Error(tr("cells more than 2^61 from the origin cannot be edited"));
    return *middle;
}

bool LifeView::shows_whole(const Topology& topology) const {
    const Rect area = topology.area();
    return largest_text_ && std::max(area.width, area.height) <= longest_whole_side;
}

void LifeView::fit(const Pattern& pattern) {
    follows_ = true;
    if (largest_text_) return frame_text(pattern, true);
    const Topology& topology = pattern.world.topology;
    if (topology.is_finite()) return camera_.fit(*to_bounds(topology.area()), closest_fit_);
    const Bounds box = stored_bounds(pattern).value_or(Bounds{0, 0, 1, 1});
    camera_.fit({box.x - 1, box.y - 1, box.width + 2, box.height + 2}, closest_fit_);
}

void LifeView::bring_into_view(const std::vector<Bounds>& boxes) {
    Rect all{};
    for (const Bounds& box : boxes) {
        if (const auto cells = to_rect(box)) all = all.empty() ? *cells : enclosing(all, *cells);
    }
    const Rect screen{0, 0, camera_.window().width, camera_.window().height};
    const Rect dots = camera_.dots_of(*to_bounds(all));
    const bool is_plain_to_see =
        camera_.scale() > 1 && !dots.empty() && enclosing(screen, dots) == screen;
    if (all.empty() || is_plain_to_see) return;
    fits_automatically_ = false;
    track_.reset();
    camera_.fit(*to_bounds(inflated(all, 2 + (std::max(all.width, all.height) / 16))),
                closest_fit_);
}

void LifeView::follow(const Pattern& pattern) {
    if (largest_text_) frame_text(pattern, false);
    if (track_) keep_pace(pattern.generation);
    if (fits_automatically_) refit_if_needed(pattern);
}

void LifeView::start_auto_fit(const Pattern& pattern) {
    track_.reset();
    fits_automatically_ = true;
    fit(pattern);
}

// Fitting at every frame would make the picture shake.
void LifeView::refit_if_needed(const Pattern& pattern) {
    const auto box = stored_bounds(pattern);
    if (!box || pattern.world.topology.is_finite()) return;
    const Rect screen{0, 0, camera_.window().width, camera_.window().height};
    const Rect dots = camera_.dots_of(*box);
    const bool is_cut = enclosing(screen, dots) != screen || dots.empty();
    const bool is_lost = 4 * dots.width < screen.width && 4 * dots.height < screen.height &&
                         camera_.scale() < closest_fit_;
    if (!is_cut && !is_lost) return;
    const BigInt across = (box->width >> 3) + 1;
    const BigInt down = (box->height >> 3) + 1;
    camera_.fit(
        {box->x - across, box->y - down, box->width + (across * 2), box->height + (down * 2)},
        closest_fit_);
}

void LifeView::track(const Track& ship) {
    fits_automatically_ = false;
    track_ = ship;
    tracked_ = {};
}

void LifeView::keep_pace(const BigInt& generation) {
    const auto elapsed = (generation - track_->generation).to_int64();
    if (!elapsed) return stop_tracking();
    const std::int64_t period = track_->period;
    const auto travelled = [&](std::int64_t shift) {
        return (BigInt(floor_div(*elapsed, period)) * shift) +
               (floor_mod(*elapsed, period) * shift / period);
    };
    const std::array now{travelled(track_->shift.x), travelled(track_->shift.y)};
    const int zoom = camera_.viewport().zoom;
    camera_.shift((now[0] >> zoom) - (tracked_[0] >> zoom),
                  (now[1] >> zoom) - (tracked_[1] >> zoom));
    tracked_ = now;
}

void LifeView::frame_text(const Pattern& pattern, bool afresh) {
    const Topology& topology = pattern.world.topology;
    const Rect world = topology.area();
    if (shows_whole(topology)) return camera_.show(life::viewport_over(*to_bounds(world), 0));
    const life::Viewport now = afresh ? life::Viewport{0, 0, 1, 1} : camera_.viewport();
    Stretch across{now.x, now.width};
    Stretch down{now.y, now.height};
    if (const auto box = stored_bounds(pattern); box && follows_) {
        across.take_in(box->x, box->width, largest_text_->width, afresh);
        down.take_in(box->y, box->height, largest_text_->height, afresh);
    }
    if (topology.width() > 0) across.confine(world.x, world.width);
    if (topology.height() > 0) down.confine(world.y, world.height);
    camera_.show({across.start, down.start, across.length, down.length});
}

void LifeView::pan(Point direction, const Pattern& pattern) {
    if (shows_whole(pattern.world.topology)) throw Error(tr("the whole grid is in view"));
    // Text is drawn again whole for each move, so it moves further.
    const auto stride = [&](std::int64_t dots) {
        return largest_text_ ? (dots + 1) / 2
                             : ceil_div((dots / 8) + 1, camera_.scale()) * camera_.scale();
    };
    const Rect screen = camera_.window();
    camera_.pan({direction.x * stride(screen.width), direction.y * stride(screen.height)});
    follows_ = fits_automatically_ = false;
    follow(pattern);
}

Point LifeView::move_cursor(Point by, const Topology& topology) {
    if (camera_.viewport().zoom > 0) throw Error(tr("zoom in to edit single cells"));
    const Rect screen = camera_.window();
    const bool in_view = cursor_ && !intersection(camera_.dots_of({cursor_->x, cursor_->y, 1, 1}),
                                                  {0, 0, screen.width, screen.height})
                                         .empty();
    const Point wanted = in_view ? Point{cursor_->x + by.x, cursor_->y + by.y} : middle_cell();
    const Rect world = topology.area();
    cursor_ = {std::clamp(wanted.x, world.x, world.right() - 1),
               std::clamp(wanted.y, world.y, world.bottom() - 1)};
    camera_.reveal(*cursor_);
    return *cursor_;
}

} // namespace damier::play
