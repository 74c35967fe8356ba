#include "life/census/quick_run.hpp"

#include "core/geometry.hpp"

namespace damier::life::census {
namespace {

/// About one soup in a hundred thousand lasts longer under Conway's rule.
constexpr std::int64_t longest_quick_run = 16'384;
/// A pattern that has this period or less is watched until it is known to be separate objects.
constexpr std::int64_t quick_horizon = 1024;

/// Cells this far apart share a neighbour.
constexpr double reach = 2;

/// Tells when a sequence comes back to a value, which is kept at ever longer intervals.
class RepeatWatch {
public:
    bool repeats(std::uint64_t value) {
        if (value == kept_) return true;
        if (++seen_ >= next_keeping_) {
            kept_ = value;
            next_keeping_ = seen_ + (seen_ / 4) + 8;
        }
        return false;
    }

private:
    std::uint64_t kept_ = 0;
    std::size_t seen_ = 0;
    std::size_t next_keeping_ = 0;
};

/// The cells that `course` passes over in a step, and those whose neighbours can reach them.
Rect surroundings(const Course& course) {
    // The margin is two cells to share a neighbour, and one for the odd phase of unstepped cells.
    constexpr double margin = 3;
    // The bias keeps the numbers positive, so that a cast rounds down.
    constexpr std::int64_t bias = 1 << 20;
    const auto span = [](Track track) {
        const double travel = track.speed * step_generations;
        return std::array{
            static_cast<std::int64_t>(track.first + std::min(travel, 0.0) - margin + bias) - bias,
            static_cast<std::int64_t>(track.last + std::max(travel, 0.0) + margin + bias) - bias};
    };
    const auto [left, right] = span(course.x);
    const auto [top, bottom] = span(course.y);
    return {left, top, right - left + 2, bottom - top + 2};
}

} // namespace

const std::vector<const Orbit*>* QuickRun::run(const std::vector<Point>& soup) {
    field_.clear();
    ships_.clear();
    objects_.clear();
    generation_ = 0;
    // Most soups are 16x16, and lie right of the origin and below it.
    constexpr std::int64_t middle = (field_side / 2) - block_side;
    if (!field_.add(soup, {middle, middle})) return nullptr;
    // Separating takes long and may fail, so it is not tried at every step.
    std::int64_t next_separation = 0;
    for (RepeatWatch watch; generation_ < longest_quick_run;) {
        if (!prepare_step()) return nullptr;
        const bool repeats = watch.repeats(field_.step());
        generation_ += step_generations;
        lift_known_ships();
        if (field_.is_quiet()) {
            if (!have_ships_escaped()) continue;
            return count_quiet_field() || count_by_separation() ? &objects_ : nullptr;
        }
        if (repeats && generation_ >= next_separation && have_ships_escaped()) {
            if (count_by_separation()) return &objects_;
            next_separation = generation_ + (generation_ / 2);
        }
    }
    return nullptr;
}

bool QuickRun::prepare_step() {
    while (!field_.wake()) {
        if (!lift_ship_at_edge()) return false;
    }
    // A ship that lands may be what makes another land.
    for (;;) {
        const auto ship =
            std::ranges::find_if(ships_, [&](const Ship& one) { return must_land(one); });
        if (ship == ships_.end()) return true;
        if (!field_.add(ship->placed.cells_at(generation_))) return false;
        ships_.erase(ship);
        field_.wake();
    }
}

void QuickRun::lift_known_ships() {
    lone_activity_.clear();
    field_.find_lone_activity(lone_activity_);
    for (const Rect blocks : lone_activity_) {
        field_.read(blocks, shape_);
        const Point corner = normalise(shape_);
        const Orbit* orbit = catalogue_.recall(shape_, generation_);
        if (orbit != nullptr && orbit->moves()) lift({orbit, corner, generation_}, blocks);
    }
}

// Running every lone shape to see if it is a ship would take longer than the soup, so a ship is
// learnt when it first reaches the edge.
bool QuickRun::lift_ship_at_edge() {
    constexpr std::size_t largest_ship = 400;
    const Rect blocks = field_.lone_activity_at_edge().value();
    field_.read(blocks, shape_);
    if (shape_.empty() || shape_.size() > largest_ship) return false;
    const auto placed = catalogue_.find(shape_, generation_, longest_period_after(0));
    if (!placed || !placed->orbit->moves()) return false;
    lift(*placed, blocks);
    return true;
}

void QuickRun::lift(PlacedOrbit placed, Rect blocks) {
    field_.remove(blocks);
    Ship ship{placed, placed.course_at(generation_), std::numeric_limits<double>::infinity()};
    for (const Ship& other : ships_) {
        if (const auto meeting =
                meeting_of(ship.course, other.placed.course_at(generation_), reach))
            ship.meets_other_at =
                std::min(ship.meets_other_at, static_cast<double>(generation_) + meeting->first);
    }
    ships_.push_back(ship);
}

bool QuickRun::must_land(const Ship& ship) const {
    return ship.meets_other_at <= static_cast<double>(generation_ + step_generations) ||
           field_.is_busy(surroundings(
               ship.course.after(static_cast<double>(generation_ - ship.placed.generation))));
}

bool QuickRun::have_ships_escaped() const {
    if (ships_.empty()) return true;
    const Rect box = field_.box();
    return std::ranges::none_of(ships_, [&](const Ship& ship) {
        return ship.meets_other_at < std::numeric_limits<double>::infinity() ||
               (!box.empty() && meeting_of(ship.placed.course_at(generation_),
                                           Course::standing(inflated(box, 1)), reach));
    });
}

bool QuickRun::count_quiet_field() {
    for (const Ship& ship : ships_) count(*ship.placed.orbit);
    return field_.for_each_cluster([&](CellList& cluster) {
        normalise(cluster);
        count(*catalogue_.find_shape(cluster, generation_, 2));
    });
}

bool QuickRun::count_by_separation() {
    CellList cells = field_.cells();
    for (const Ship& ship : ships_)
        std::ranges::copy(ship.placed.cells_at(generation_), std::back_inserter(cells));
    const auto separation =
        separate_cells(listed(std::move(cells)), generation_,
                       std::min(quick_horizon, generation_ / 8), Meetings::followed, catalogue_);
    if (!separation || separation->meeting) return false;
    objects_.clear();
    for (const PlacedOrbit& object : separation->objects) objects_.push_back(object.orbit);
    return true;
}

void QuickRun::count(const Orbit& orbit) {
    for (const PlacedOrbit& object : orbit.objects) objects_.push_back(object.orbit);
}

} // namespace damier::life::census
