#include "life/analysis/emitter_proof.hpp"

#include "life/analysis/ash.hpp"
#include "life/objects/traffic.hpp"

namespace damier::life {
namespace {

/// The most cells in all of a mechanism's phases, which take about two seconds to list.
constexpr std::int64_t most_proved_cells = 200'000'000;

/// Courses are fractions, so two that are equal may differ by less than this.
constexpr double rounding = 0.001;

Orbits joined(Orbits first, const Orbits& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// A course that holds the mechanism from its time on, and its output until that is released.
Course course_of(const Runner& runner, const Mechanism& mechanism) {
    const auto [period, shift] = mechanism.recurrence;
    Course course = Course::moving(box_of(mechanism.cells), shift, period);
    Game alone = runner.start_stepping(runner.state_of(mechanism.cells, mechanism.time));
    for (std::int64_t generations = 1; generations <= period; ++generations) {
        runner.advance(alone, 1);
        course.take_in(to_rect(alone.bounds().value()).value(), generations);
    }
    for (const PlacedOrbit& object : mechanism.output)
        course.take_in(object.course_at(mechanism.time + period).moved({-shift.x, -shift.y}));
    return course;
}

bool holds(const Course& course, Rect box, std::int64_t generations) {
    Course wider = course;
    wider.take_in(box, generations);
    const auto is_unchanged = [](Track now, Track before) {
        return now.first > before.first - rounding && now.last < before.last + rounding;
    };
    return is_unchanged(wider.x, course.x) && is_unchanged(wider.y, course.y);
}

/// The output that would still meet the course, had the mechanism always been running.
struct RecentOutput {
    Orbits objects;
    std::int64_t periods = 0; ///< How long the mechanism takes to put it all out.
};

/// Returns nothing if some of the output lingers for more than `most_periods`.
std::optional<RecentOutput> recent_output(const Mechanism& mechanism, const Course& course,
                                          std::int64_t most_periods, double reach) {
    RecentOutput recent;
    for (const PlacedOrbit& object : mechanism.output) {
        for (std::int64_t age = 1;; ++age) {
            const PlacedOrbit copy = mechanism.copy_of(object, -age);
            if (!meeting_of(copy.course_at(mechanism.time), course, reach)) break;
            if (age > most_periods) return std::nullopt;
            recent.objects.push_back(copy);
            recent.periods = std::max(recent.periods, age);
        }
    }
    return recent;
}

/// Whether any copy of the output can come near one with another velocity. Seen from the mechanism,
/// each copy sets off from the same place, and differs only in how far it has gone.
bool do_streams_cross(const Mechanism& mechanism, Velocity own, double reach) {
    const std::int64_t release = mechanism.time + mechanism.recurrence.period;
    return std::ranges::any_of(mechanism.output, [&](const PlacedOrbit& one) {
        const Course a = one.course_at(release);
        return std::ranges::any_of(mechanism.output, [&](const PlacedOrbit& other) {
            const Course b = other.course_at(release);
            return a.velocity() < b.velocity() &&
                   can_be_brought_near(a, b, a.velocity() - own, own - b.velocity(), reach);
        });
    });
}

/// Whether any copy of the output can come near one of those objects with another velocity. Seen
/// from the object, a copy has gone some way with the mechanism, and then some way alone.
bool do_streams_reach(const Mechanism& mechanism, Velocity own, const Orbits& objects,
                      double reach) {
    const std::int64_t release = mechanism.time + mechanism.recurrence.period;
    return std::ranges::any_of(objects, [&](const PlacedOrbit& object) {
        const Course b = object.course_at(release);
        return std::ranges::any_of(mechanism.output, [&](const PlacedOrbit& stream) {
            if (stream.orbit->course.velocity() == b.velocity()) return false;
            const Course a = stream.course_at(release);
            return can_be_brought_near(a, b, own - b.velocity(), a.velocity() - b.velocity(),
                                       reach);
        });
    });
}

/// The first time that any of the other objects comes near anything but output still to come.
std::optional<std::int64_t> meeting_in(const ProvedEmitter& claim, const Course& course,
                                       const LocalLaw& law) {
    const std::int64_t time = claim.mechanism.time;
    Separation all{time, {}, first_meeting(joined(claim.others, claim.recent), time, law)};
    for (const PlacedOrbit& object : claim.others) {
        if (object.orbit->course.velocity() == course.velocity()) continue;
        const auto meeting = meeting_of(object.course_at(time), course, law.reach());
        if (meeting && (!all.meeting || meeting->first < all.meeting->first)) all.meeting = meeting;
    }
    return all.meeting ? std::optional(apart_until(all)) : std::nullopt;
}

/// Whether no cell is within `reach` of the box that the course holds now.
bool keep_clear_of(const CellList& cells, const Course& course, double reach) {
    return std::ranges::none_of(cells, [&](const Site& cell) {
        const auto is_near = [&](std::int64_t place, Track track) {
            const auto at = static_cast<double>(place);
            return at > track.first - reach - rounding && at < track.last + reach + rounding;
        };
        return is_near(cell.y, course.y) && is_near(cell.x, course.x);
    });
}

/// Whether one period, beside the recent output, goes as claimed. Notes its populations.
bool repeats_beside_its_output(const Runner& runner, ProvedEmitter& claim, const Course& course,
                               double reach) {
    const Mechanism& mechanism = claim.mechanism;
    const std::int64_t release = mechanism.time + mechanism.recurrence.period;
    Orbits bystanders = claim.others;
    std::erase_if(bystanders, [&](const PlacedOrbit& object) {
        return !meeting_of(object.course_at(mechanism.time), course, reach);
    });
    bool is_as_claimed = true;
    const auto check = [&](const CellList& cells, std::int64_t time) {
        is_as_claimed &= holds(course, box_of(cells), time - mechanism.time);
        for (const PlacedOrbit& object : bystanders)
            is_as_claimed &= keep_clear_of(cells, object.course_at(time), reach);
        if (time < release) return claim.populations.push_back(population_of(cells));
        is_as_claimed &= without(cells, cells_of(mechanism.output, release)) ==
                         shifted(mechanism.cells, mechanism.recurrence.shift);
    };
    return claim.run_period(runner, check) && is_as_claimed;
}

} // namespace

bool ProvedEmitter::run_period(
    const Runner& runner,
    const std::function<void(const CellList&, std::int64_t time)>& visit) const {
    Game game = runner.start_stepping(
        runner.state_of(united(mechanism.cells, cells_of(recent, mechanism.time)), mechanism.time));
    for (std::int64_t time = mechanism.time; time <= mechanism.time + mechanism.recurrence.period;
         ++time) {
        runner.advance_to(game, time);
        const auto cells = runner.cells_in(game);
        const auto own = cells ? without(*cells, cells_of(recent, time)) : std::nullopt;
        if (!own) return false;
        visit(*own, time);
    }
    return true;
}

ProofAttempt prove_emitter(const Runner& runner, const Mechanism& mechanism, Catalogue& catalogue) {
    const LocalLaw& law = catalogue.law();
    const auto [period, shift] = mechanism.recurrence;
    const Velocity own = Course::moving({}, shift, period).velocity();
    const auto keeps_pace = [&](const PlacedOrbit& object) {
        return object.orbit->course.velocity() == own;
    };
    if (std::ssize(mechanism.cells) > most_proved_cells / period ||
        std::ranges::any_of(mechanism.output, keeps_pace) ||
        do_streams_cross(mechanism, own, law.reach()))
        return {};
    const Course first_course = course_of(runner, mechanism);
    const auto recent =
        recent_output(mechanism, first_course, 4 + (mechanism.time / period), law.reach());
    if (!recent) return {};

    // The claim starts once all the recent output must really have been made.
    ProvedEmitter claim{mechanism.after(recent->periods), recent->objects, {}};
    for (PlacedOrbit& object : claim.recent) object = mechanism.copy_of(object, recent->periods);
    const Course course =
        first_course.moved({recent->periods * shift.x, recent->periods * shift.y});
    const std::int64_t time = claim.mechanism.time;
    auto rest = runner.cells_in(runner.game_at(time));
    if (rest) rest = without(*rest, claim.mechanism.cells);
    if (rest) rest = without(*rest, cells_of(claim.recent, time));
    if (!rest) return {};
    auto others = separate_cells(*rest, time, std::min<std::int64_t>(1024, time / 4),
                                 Meetings::ignored, catalogue);
    if (!others) return {};
    claim.others = std::move(others->objects);

    if (const auto meeting = meeting_in(claim, course, law)) return {.meeting = meeting};
    const Orbits present = joined(claim.others, claim.recent);
    if (do_streams_reach(claim.mechanism, own, present, law.reach()) ||
        !keep_company(present, time, catalogue) ||
        !keep_company(joined(claim.recent, claim.mechanism.output), time + period, catalogue) ||
        !repeats_beside_its_output(runner, claim, course, law.reach()))
        return {};
    return {.proof = std::move(claim)};
}

} // namespace damier::life
