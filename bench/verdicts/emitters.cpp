#include "verdicts/emitters.hpp"

#include "verdicts/cycles.hpp"
#include "verdicts/objects.hpp"

#include <damier/transforms.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace damier::verdicts {
namespace {

void check_output(Trial& trial, std::optional<double> rate) {
    const Emitter& emitter = *trial.claim.emitter;
    bool only_ships = !emitter.output.empty();
    double cells = 0;
    for (const auto& [apgcode, count] : emitter.output) {
        const auto object = open_object(trial, apgcode);
        if (!object) return;
        only_ships = only_ships && object->shift != Point{};
        for (const Cells& phase : object->phases)
            cells += static_cast<double>(count * std::ssize(phase)) /
                     static_cast<double>(object->phases.size());
    }
    const bool moves = emitter.dx != 0 || emitter.dy != 0;
    using enum Emitter::Kind;
    if (emitter.kind != (!moves ? gun : only_ships ? rake : puffer))
        trial.fault("its emitter's kind does not suit its shift and its output");
    if (emitter.output.empty()) return;
    if (!rate) {
        trial.gap("its period is too long to weigh its output");
        return;
    }
    const double gained = *rate * static_cast<double>(emitter.period);
    if (std::abs(gained - cells) > 1e-6)
        trial.fault("it gains {} cells in its emitter's period, but its output has {}", gained,
                    cells);
}

/// The cells that can be reached from `seeds` by short hops from cell to cell.
Cells cells_linked_to(Cells seeds, Cells others, std::int64_t hop) {
    Cells linked;
    while (!seeds.empty()) {
        const Spot seed = seeds.back();
        seeds.pop_back();
        const auto near = std::ranges::partition(others, [&](const Spot& spot) {
            return std::max(std::abs(spot.x - seed.x), std::abs(spot.y - seed.y)) > hop;
        });
        linked.insert(linked.end(), near.begin(), near.end());
        seeds.insert(seeds.end(), near.begin(), near.end());
        others.erase(near.begin(), near.end());
    }
    std::ranges::sort(linked);
    return linked;
}

/// Whether the cells that failed to repeat are a cycle of their own, which an emitter's period need
/// not include.
bool are_bystanders(const Trial& trial, std::int64_t generation, const Cells& first,
                    const Cells& second) {
    // Long hops gather a cycle that is in pieces, and short ones spare an emitter close to it.
    return std::ranges::any_of(std::vector{12, 3}, [&](int hop) {
        Pattern alone = pattern_of(cells_linked_to(differences(first, second), first, hop),
                                   trial.pattern.world);
        alone.generation = trial.pattern.generation + generation;
        Timeline timeline(alone, trial.patience());
        return alone.population() > 0 && first_return(timeline, trial.symmetries, 0, 2000);
    });
}

// Seen from the emitter, the cells around it repeat once everything older has drifted away.
void check_surroundings(Trial& trial) {
    const Analysis& claim = trial.claim;
    const Emitter& emitter = *claim.emitter;
    Timeline timeline = trial.timeline();
    const std::int64_t extent = extent_of(timeline.at(claim.delay));
    if (extent > 20'000) throw TooCostly("it is too wide for its emitter to be watched");
    const Rect box = box_of(timeline.cells(claim.delay));
    const std::int64_t periods = ((16 * extent + 1000) / emitter.period) + 1;
    const std::int64_t start = claim.delay + (periods * emitter.period);
    if (!claim.exact && start + emitter.period > claim.searched)
        throw TooCostly("the search was too short for its emitter to be watched");

    const std::int64_t margin = 16 + std::abs(emitter.dx) + std::abs(emitter.dy);
    const Rect window{box.x + (periods * emitter.dx) - margin,
                      box.y + (periods * emitter.dy) - margin, box.width + (2 * margin),
                      box.height + (2 * margin)};
    const auto seen = [&](std::int64_t later, Point shift) {
        const Rect area{window.x + shift.x, window.y + shift.y, window.width, window.height};
        return moved(cells_of(cropped(timeline.at(start + later).pattern(), area)),
                     {-shift.x, -shift.y});
    };
    const Cells first = seen(0, {});
    if (claim.statistics && (claim.statistics->min_population > std::ssize(first) ||
                             claim.statistics->min_population > claim.statistics->max_population))
        trial.fault("its gun has fewer cells than its statistics say");

    std::vector<std::int64_t> fractions = trial.symmetries.fractions_of(emitter.period);
    std::ranges::sort(fractions);
    for (const std::int64_t fraction : fractions) {
        const std::int64_t parts = emitter.period / fraction;
        const Point shift{emitter.dx / parts, emitter.dy / parts};
        if (emitter.dx % parts == 0 && emitter.dy % parts == 0 &&
            trial.symmetries.allow(fraction, shift) && seen(fraction, shift) == first)
            trial.fault("its emitter already repeats after {} generations", fraction);
    }

    const Cells second = seen(emitter.period, {emitter.dx, emitter.dy});
    Cells common;
    std::ranges::set_intersection(first, second, std::back_inserter(common));
    if (common.empty()) {
        trial.fault("nothing follows its emitter's period and shift");
    } else if (first == second) {
        return;
    } else if (emitter.output.empty()) {
        trial.gap("the front of its wick could not be told from the rest");
    } else if (are_bystanders(trial, start, first, second)) {
        trial.gap("objects of another period lie beside its emitter");
    } else {
        trial.fault("the cells around its emitter do not repeat at generation {}", start);
    }
}

} // namespace

void check_emitter(Trial& trial, std::optional<double> rate) {
    const Emitter& emitter = *trial.claim.emitter;
    if (emitter.period < 1 || !trial.symmetries.allow(emitter.period, {emitter.dx, emitter.dy})) {
        trial.fault("its world allows no emitter of that period and shift");
        return;
    }
    check_output(trial, rate);
    try {
        check_surroundings(trial);
    } catch (const TooCostly& reason) {
        trial.gap(reason.what());
    }
}

} // namespace damier::verdicts
