#include "verdicts/cycles.hpp"

#include "verdicts/objects.hpp"

#include <algorithm>
#include <cmath>

namespace damier::verdicts {
namespace {

/// Returns false if the cells do not come back as claimed, since no other claim then has a meaning.
bool check_recurrence(Trial& trial) {
    const Analysis& claim = trial.claim;
    const Point shift{claim.dx, claim.dy};
    if (claim.period < 1 || !trial.symmetries.allow(claim.period, shift)) {
        trial.fault("its world allows no cycle of period {} and shift ({}, {})", claim.period,
                    claim.dx, claim.dy);
        return false;
    }
    Timeline timeline = trial.timeline();
    const Cells before = claim.delay > 0 ? timeline.cells(claim.delay - 1) : Cells{};
    const Cells first = timeline.cells(claim.delay);
    if (first.empty()) trial.fault("it is empty at generation {}", claim.delay);
    if (claim.population != first.size())
        trial.fault("its population at the delay is {}", first.size());
    const bool changes = timeline.cells(claim.delay + 1) != first;
    if ((claim.kind == Analysis::Kind::spaceship) != (shift != Point{}) ||
        (claim.kind == Analysis::Kind::still && changes) ||
        (claim.kind == Analysis::Kind::oscillator && claim.period == 1))
        trial.fault("its kind does not suit its period and its shift");

    std::vector<std::int64_t> fractions = trial.symmetries.fractions_of(claim.period);
    std::ranges::sort(fractions);
    for (const std::int64_t fraction : fractions) {
        const auto early = shift_between(first, timeline.cells(claim.delay + fraction));
        if (early && trial.symmetries.allow(fraction, *early))
            trial.fault("it already comes back after {} generations", fraction);
    }
    if (claim.delay > 0 && timeline.cells(claim.delay - 1 + claim.period) == moved(before, shift))
        trial.fault("the cycle has already begun at generation {}", claim.delay - 1);
    if (timeline.cells(claim.delay + claim.period) == moved(first, shift)) return !first.empty();
    trial.fault("it does not come back as claimed");
    return false;
}

void check_statistics(Trial& trial, const std::vector<Cells>& phases) {
    const Analysis& claim = trial.claim;
    const Cells again = moved(phases[0], {claim.dx, claim.dy});
    std::int64_t least = std::ssize(again);
    std::int64_t most = least;
    std::int64_t changes = 0;
    Rect box = box_of(phases[0]);
    for (std::size_t i = 0; i < phases.size(); ++i) {
        least = std::min(least, std::ssize(phases[i]));
        most = std::max(most, std::ssize(phases[i]));
        changes +=
            std::ssize(differences(phases[i], i + 1 < phases.size() ? phases[i + 1] : again));
        Rect own = box_of(phases[i]);
        if (claim.kind == Analysis::Kind::spaceship) own = {box.x, box.y, own.width, own.height};
        box = joined(box, own);
    }
    const CycleStatistics& stated = *claim.statistics;
    if (stated.min_population != least || stated.max_population != most)
        trial.fault("its population is from {} to {}, not from {} to {}", least, most,
                    stated.min_population, stated.max_population);
    if (stated.width != box.width || stated.height != box.height)
        trial.fault("its box is {}x{}, not {}x{}", box.width, box.height, stated.width,
                    stated.height);
    const double heat = static_cast<double>(changes) / static_cast<double>(claim.period);
    if (std::abs(stated.heat - heat) > 1e-6)
        trial.fault("its heat is {}, not {}", heat, stated.heat);
}

void check_apgcode(Trial& trial, const std::vector<Cells>& phases) {
    const Analysis& claim = trial.claim;
    const auto named = open_object(trial, claim.apgcode);
    if (!named) return;
    const auto distances = [](Point shift) {
        return std::pair<std::int64_t, std::int64_t>(
            std::minmax({std::abs(shift.x), std::abs(shift.y)}));
    };
    const std::vector<Cells> images = images_of(named->phases[0]);
    const auto is_named = [&](const Cells& phase) {
        return std::ranges::any_of(
            images, [&](const Cells& image) { return shift_between(image, phase).has_value(); });
    };
    if (std::ssize(named->phases) != claim.period ||
        distances(named->shift) != distances({claim.dx, claim.dy}) ||
        std::ranges::none_of(phases, is_named))
        trial.fault("{} is another cycle", claim.apgcode);
}

} // namespace

std::optional<Return> first_return(Timeline& timeline, const Symmetries& symmetries,
                                   std::int64_t start, std::int64_t steps) {
    const Cells first = timeline.cells(start);
    const std::int64_t extent = extent_of(timeline.at(start));
    for (std::int64_t period = 1; period <= steps; ++period) {
        const Game& game = timeline.at(start + period);
        if (game.population() != first.size() || extent_of(game) != extent) continue;
        const auto shift = shift_between(first, cells_of(game));
        if (shift && symmetries.allow(period, *shift)) return Return{period, *shift};
    }
    return std::nullopt;
}

void check_death(Trial& trial) {
    const Analysis& claim = trial.claim;
    Timeline timeline = trial.timeline();
    if (claim.delay > 0 && timeline.population(claim.delay - 1) == 0)
        trial.fault("it is already empty at generation {}", claim.delay - 1);
    if (timeline.population(claim.delay) != 0)
        trial.fault("it is not empty at generation {}", claim.delay);
    if (claim.population != 0 || claim.period != 0 || (claim.objects && !claim.objects->empty()))
        trial.fault("it is said to die, and yet to have cells, a period or objects");
}

void check_cycle(Trial& trial) {
    const Analysis& claim = trial.claim;
    if (!check_recurrence(trial)) return;
    if (claim.objects == ObjectCounts{{claim.apgcode, 1}}) {
        if (claim.lifespan && claim.lifespan != claim.delay)
            trial.fault("it is one object, so its lifespan must be its delay");
    } else if (claim.objects) {
        Timeline timeline = trial.timeline();
        const std::int64_t lifespan = claim.lifespan.value_or(claim.delay);
        const Inventory inventory(trial, *claim.objects);
        inventory.check(trial, timeline, lifespan);
        inventory.check(trial, timeline, std::max(lifespan, claim.delay) + 1);
    }
    if (!claim.statistics && claim.apgcode.empty()) return;
    if (claim.period > trial.steps_for(claim.population))
        throw TooCostly("the cycle is too long for its statistics and its apgcode");
    Timeline timeline = trial.timeline();
    std::vector<Cells> phases;
    phases.reserve(static_cast<std::size_t>(claim.period));
    for (std::int64_t i = 0; i < claim.period; ++i)
        phases.push_back(timeline.cells(claim.delay + i));
    if (claim.statistics) check_statistics(trial, phases);
    if (!claim.apgcode.empty()) check_apgcode(trial, phases);
}

void check_unknown(Trial& trial) {
    const Analysis& claim = trial.claim;
    Timeline timeline = trial.timeline();
    const BigInt population = timeline.population(claim.searched);
    if (population != claim.population)
        trial.fault("its population at generation {} is {}", claim.searched,
                    population.to_string());
    // A cycle that closed in time holds the last state, which must then come back.
    const std::int64_t steps = std::min(claim.searched, trial.steps_for(population));
    if (steps < claim.searched) trial.gap("only the shorter periods were ruled out");
    if (steps == 0) return;
    const auto found = first_return(timeline, trial.symmetries, claim.searched, steps);
    if (!found) return;
    const Cells earlier = timeline.cells(claim.searched - found->period);
    if (moved(earlier, found->shift) == timeline.cells(claim.searched))
        trial.fault("a cycle of period {} closes within the search", found->period);
}

} // namespace damier::verdicts
