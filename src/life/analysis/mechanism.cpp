// Whatever is not an object, and whatever object is destroyed within a period, must belong to the
// emitter. If those cells are there again a period later, they are cut out with their surroundings
// and run alone. All of this is only guessing: emitter_proof.cpp checks the result.

#include "life/analysis/mechanism.hpp"

#include "life/objects/clusters.hpp"
#include "life/objects/separation.hpp"

namespace damier::life {
namespace {

/// A state, as its objects and the cells that belong to none.
struct Observation {
    std::int64_t time;
    CellList restless{};
    Orbits objects{};
};

/// Surveys the state that comes `watched` generations after the game's.
std::optional<Observation> survey_after(const Runner& runner, const Game& game,
                                        std::int64_t watched, Catalogue& catalogue) {
    auto cells = runner.cells_in(game);
    if (!cells) return std::nullopt;
    const std::int64_t start = runner.time_of(game);
    const auto clusters = clusters_after(std::move(*cells), start, watched, catalogue);
    if (!clusters) return std::nullopt;
    Observation survey{start + watched};
    for (const CellList& cluster : *clusters) {
        if (const auto objects = objects_of_cluster(cluster, survey.time, watched, catalogue)) {
            std::ranges::copy(*objects, std::back_inserter(survey.objects));
        } else {
            std::ranges::copy(cluster, std::back_inserter(survey.restless));
        }
    }
    survey.restless = listed(std::move(survey.restless));
    return survey;
}

/// Compares a survey with the state a possible period later.
class Comparison {
public:
    Comparison(const Observation& survey, std::int64_t period, CellList later, Catalogue& catalogue)
        : survey_(survey), period_(period), later_(std::move(later)), catalogue_(catalogue),
          furthest_(period * catalogue.law().world().rule.range()) {}

    /// The moves after which all the restless cells are there again.
    [[nodiscard]] std::vector<Point> possible_shifts() const {
        std::vector<Point> shifts;
        if (contains(later_, survey_.restless)) shifts.emplace_back();
        if (survey_.restless.empty()) return shifts;
        const Site anchor = survey_.restless.front();
        for (auto cell = std::ranges::lower_bound(later_, anchor.y - furthest_, {}, &Site::y);
             cell != later_.end() && cell->y <= anchor.y + furthest_; ++cell) {
            const Point shift{cell->x - anchor.x, cell->y - anchor.y};
            if (shift != Point{} && std::abs(shift.x) <= furthest_ &&
                allows_shift(catalogue_.law().world().rule, shift) &&
                contains(later_, survey_.restless, shift))
                shifts.push_back(shift);
        }
        return shifts;
    }

    /// Whether an object keeps pace with that shift, but is out of step with the period.
    [[nodiscard]] bool has_bystander(Point shift) const {
        const Velocity pace = Course::moving({}, shift, period_).velocity();
        return std::ranges::any_of(survey_.objects, [&](const PlacedOrbit& object) {
            return object.orbit->course.velocity() == pace && period_ % object.orbit->period() != 0;
        });
    }

    /// The mechanism with that shift, cut out with a margin.
    [[nodiscard]] std::optional<Mechanism> cut_out(const Runner& runner, Point shift,
                                                   std::int64_t margin) const {
        catalogue_.spend(2 * later_.size());
        const auto zone = zone_of(shift, margin);
        if (!zone) return std::nullopt;
        std::vector<Site> cells = survey_.restless;
        const auto reach = static_cast<double>(catalogue_.law().reach() + margin);
        for (const PlacedOrbit& object : survey_.objects) {
            if (!meeting_of(object.course_at(survey_.time), *zone, reach)) continue;
            const CellList own = object.cells_at(survey_.time);
            if (contains(later_, own, shift)) std::ranges::copy(own, std::back_inserter(cells));
        }
        Mechanism found{survey_.time, {period_, shift}, listed(std::move(cells)), {}};

        Game alone = runner.start(runner.state_of(found.cells, found.time));
        runner.advance(alone, period_);
        const auto result = runner.cells_in(alone);
        const auto surplus = result ? without(*result, shifted(found.cells, shift)) : std::nullopt;
        if (!surplus || surplus->empty()) return std::nullopt;
        // The pieces of a Cordership take this long to be seen as one.
        constexpr std::int64_t horizon = 1024;
        auto output =
            separate_cells(*surplus, found.time + period_, horizon, Meetings::ignored, catalogue_);
        if (!output) return std::nullopt;
        found.output = std::move(output->objects);
        found.is_output_attached = !stands_free(*result, *surplus);
        return found;
    }

private:
    /// A course around the activity, and around the objects of this period that keep pace with it
    /// within its reach. Returns nothing if an object is destroyed and not replaced.
    [[nodiscard]] std::optional<Course> zone_of(Point shift, std::int64_t margin) const {
        std::optional<Course> activity;
        const auto take_in = [&](const CellList& cells, std::int64_t generations) {
            if (!activity) activity = Course::moving(box_of(cells), shift, period_);
            activity->take_in(box_of(cells), generations);
        };
        if (!survey_.restless.empty()) take_in(survey_.restless, 0);
        for (const PlacedOrbit& object : survey_.objects) {
            const CellList expected = object.cells_at(survey_.time + period_);
            if (contains(later_, expected)) continue;
            const CellList own = object.cells_at(survey_.time);
            if (!contains(later_, own, shift)) return std::nullopt;
            take_in(own, 0);
        }
        if (!activity) return std::nullopt;

        Course zone = *activity;
        // Some slack keeps a catalyst that is touched only from the rim of the activity.
        const auto reach = static_cast<double>(furthest_ + margin + (8 * catalogue_.law().reach()));
        for (const PlacedOrbit& object : survey_.objects) {
            const Course course = object.course_at(survey_.time);
            if (course.velocity() == zone.velocity() && period_ % object.orbit->period() == 0 &&
                meeting_of(course, *activity, reach))
                zone.take_in(course);
        }
        return zone;
    }

    const Observation& survey_;
    std::int64_t period_;
    CellList later_;
    Catalogue& catalogue_;
    std::int64_t furthest_; // How far anything can go in the period.
};

/// Returns whether there was a mechanism to offer.
bool offer_mechanism(const Runner& runner, Game game, const Observation& survey,
                     std::int64_t population_period, Catalogue& catalogue,
                     const std::function<bool(const Mechanism&)>& accept) {
    // Streams of output that cross each other can only be followed inside the mechanism.
    constexpr std::array<std::int64_t, 4> margins{0, 32, 128, 512};
    for (const std::int64_t period : possible_periods(population_period)) {
        if (period % catalogue.law().period() != 0) continue;
        runner.advance_to(game, survey.time + period);
        auto later = runner.cells_in(game);
        if (!later) break;
        catalogue.spend(later->size() / 4);
        const Comparison comparison(survey, period, std::move(*later), catalogue);
        for (const Point shift : comparison.possible_shifts()) {
            bool was_offered = false;
            for (const std::int64_t margin : margins) {
                const auto mechanism = comparison.cut_out(runner, shift, margin);
                if (!mechanism) break;
                was_offered = true;
                if (accept(*mechanism)) return true;
            }
            if (was_offered && !comparison.has_bystander(shift)) return true;
        }
    }
    return false;
}

} // namespace

PlacedOrbit Mechanism::copy_of(PlacedOrbit object, std::int64_t periods) const {
    object.corner.x += periods * recurrence.shift.x;
    object.corner.y += periods * recurrence.shift.y;
    object.generation += periods * recurrence.period;
    return object;
}

Mechanism Mechanism::after(std::int64_t periods) const {
    const auto [period, shift] = recurrence;
    Mechanism later{time + (periods * period), recurrence,
                    shifted(cells, {periods * shift.x, periods * shift.y}), output,
                    is_output_attached};
    for (PlacedOrbit& object : later.output) object = copy_of(object, periods);
    return later;
}

std::optional<Emitter> Mechanism::as_emitter() const {
    if (is_output_attached) return std::nullopt;
    const auto [period, shift] = recurrence;
    const bool leaves_only_ships = std::ranges::all_of(
        output, [](const PlacedOrbit& object) { return object.orbit->moves(); });
    const Emitter::Kind kind = shift == Point{}    ? Emitter::Kind::gun
                               : leaves_only_ships ? Emitter::Kind::rake
                                                   : Emitter::Kind::puffer;
    return Emitter{kind, period, shift.x, shift.y, counts_of(output).value_or(ObjectCounts())};
}

// The population misses what leaves it unchanged, such as a reflection, and takes in the periods of
// the output. So the true period divides a small multiple of the population's.
std::set<std::int64_t> possible_periods(std::int64_t of_population) {
    constexpr std::int64_t largest_multiple = 24;
    constexpr std::int64_t long_period = 4096;
    std::set<std::int64_t> periods;
    for (std::int64_t multiple = 1; multiple <= largest_multiple; ++multiple) {
        const std::int64_t whole = multiple * of_population;
        if (multiple > 4 && whole > long_period) break;
        for (std::int64_t divisor = 1; divisor * divisor <= whole; ++divisor) {
            if (whole % divisor == 0) periods.insert({divisor, whole / divisor});
        }
    }
    return periods;
}

void find_mechanism(const Runner& runner, const Game& game, std::int64_t population_period,
                    Catalogue& catalogue, const std::function<bool(const Mechanism&)>& accept) {
    // Few objects need the longer watch for their pieces to be put together, and it costs far more.
    constexpr std::int64_t short_watch = 16;
    constexpr std::int64_t long_watch = 256;
    constexpr std::int64_t most_watched_cells = 8000;
    for (const std::int64_t watched : {short_watch, long_watch}) {
        if (watched == long_watch &&
            (runner.time_of(game) < 8 * long_watch || game.population() > most_watched_cells))
            break;
        const auto survey = survey_after(runner, game, watched, catalogue);
        if (!survey || offer_mechanism(runner, runner.start(game.pattern()), *survey,
                                       population_period, catalogue, accept))
            break;
    }
}

} // namespace damier::life
