#include "life/objects/orbit.hpp"

#include "core/geometry.hpp"

namespace damier::life {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

Track standing_track(std::int64_t first, std::int64_t length) {
    return {static_cast<double>(first), static_cast<double>(first + length - 1)};
}

Track moved_track(Track track, std::int64_t cells) {
    return {track.first + static_cast<double>(cells), track.last + static_cast<double>(cells),
            track.speed};
}

/// Widens `track` to hold what `now` holds at that generation.
void take_in(Track& track, Track now, double generation) {
    track.first = std::min(track.first, now.first - (track.speed * generation));
    track.last = std::max(track.last, now.last - (track.speed * generation));
}

/// It ends before it starts if they never meet.
Meeting meeting_on_axis(Track a, Track b) {
    // Cells two apart share a neighbour. The rest allows for rounding.
    constexpr double reach = 2.01;
    const double least = b.first - a.last - reach;
    const double most = b.last - a.first + reach;
    const double closing = a.speed - b.speed;
    if (closing == 0) return least <= 0 && most >= 0 ? Meeting{0, endless} : Meeting{endless, 0};
    return closing > 0 ? Meeting{least / closing, most / closing}
                       : Meeting{most / closing, least / closing};
}

} // namespace

Course Course::standing(Rect box) {
    return {standing_track(box.x, box.width), standing_track(box.y, box.height)};
}

std::optional<Meeting> meeting_of(const Course& a, const Course& b) {
    const Meeting x = meeting_on_axis(a.x, b.x);
    const Meeting y = meeting_on_axis(a.y, b.y);
    const Meeting both{std::max({0.0, x.first, y.first}), std::min(x.last, y.last)};
    return both.first <= both.last && both.first < endless ? std::optional(both) : std::nullopt;
}

CellList PlacedOrbit::cells_at(std::int64_t time) const {
    const std::int64_t periods = floor_div(time - generation, orbit->period());
    return shifted(orbit->phases[to_size(floor_mod(time - generation, orbit->period()))],
                   {corner.x + (periods * orbit->shift.x), corner.y + (periods * orbit->shift.y)});
}

Course PlacedOrbit::course_at(std::int64_t time) const {
    return Course{moved_track(orbit->course.x, corner.x), moved_track(orbit->course.y, corner.y)}
        .after(static_cast<double>(time - generation));
}

Orbit::Orbit(std::vector<CellList> all_phases, Point moved)
    : phases(std::move(all_phases)), shift(moved) {
    course.x.speed = static_cast<double>(shift.x) / static_cast<double>(period());
    course.y.speed = static_cast<double>(shift.y) / static_cast<double>(period());
    for (double generation = 0; const CellList& phase : phases) {
        const Course now = Course::standing(box_of(phase));
        take_in(course.x, now.x, generation);
        take_in(course.y, now.y, generation++);
    }
}

} // namespace damier::life
