#include "life/analysis/growth.hpp"

#include <numeric>

namespace damier::life {
namespace {

std::int64_t gain_at(const PopulationRecord& populations, std::int64_t time, std::int64_t period) {
    return populations.at(time + period) - populations.at(time);
}

/// The finding for populations that are known to end with a growth of that least period.
Analysis growth_in(const Runner& runner, const PopulationRecord& populations, std::int64_t period) {
    const std::int64_t delay = populations.grows_since(period);
    period = std::lcm(period, RuleBody::of(runner.origin().world.rule).period);
    return {.kind = Analysis::Kind::grows,
            .delay = delay,
            .period = period,
            .growth = gain_at(populations, delay, period),
            .population = populations.at(delay)};
}

/// Extends `populations` to that many generations after the emitter's own time.
void predict(const ProvedEmitter& emitter, const Orbits& present, std::int64_t generations,
             PopulationRecord& populations) {
    const std::int64_t start = emitter.mechanism.time;
    const std::int64_t period = emitter.mechanism.recurrence.period;
    const PopulationCycle of_present(present);
    const PopulationCycle of_first_output(emitter.mechanism.output);
    // A period later, the output is what it is now and the first copy besides.
    std::vector<std::int64_t> of_all_output(to_size(period));
    for (std::int64_t time = start; time <= start + generations; ++time) {
        const std::size_t phase = to_size((time - start) % period);
        if (time >= start + period) of_all_output[phase] += of_first_output.at(time);
        if (time > populations.last_time())
            populations.add(emitter.populations[phase] + of_present.at(time) +
                            of_all_output[phase]);
    }
}

} // namespace

std::optional<Analysis> proved_growth(const Runner& runner, const ProvedEmitter& emitter,
                                      PopulationRecord populations) {
    constexpr std::int64_t longest_period = 1 << 20;
    const Mechanism& mechanism = emitter.mechanism;
    Orbits present = emitter.others;
    present.insert(present.end(), emitter.recent.begin(), emitter.recent.end());
    const auto of_present = common_period(present, longest_period);
    const auto of_output = common_period(mechanism.output, longest_period);
    if (!of_present || !of_output) return std::nullopt;
    const std::int64_t whole =
        std::lcm(std::lcm(*of_present, *of_output), mechanism.recurrence.period);
    if (whole > longest_period) return std::nullopt;

    for (Game game = runner.game_at(populations.last_time());
         populations.last_time() < mechanism.time; populations.add(game.population()))
        runner.advance(game, 1);
    // The gains repeat after `whole`, so a law that holds for two of those holds for ever.
    predict(emitter, present, 4 * whole, populations);
    std::int64_t period = 1;
    while (whole % period != 0 || populations.grows_since(period) > mechanism.time) ++period;

    Analysis found = growth_in(runner, populations, period);
    found.exact = true;
    found.emitter = mechanism.as_emitter();
    return found;
}

std::optional<Analysis> observed_growth(const Runner& runner, const PopulationRecord& populations) {
    constexpr std::size_t fewest_repeats = 4;
    constexpr std::size_t shortest_evidence = 100;
    const std::span values = populations.recent();
    const auto tail = linear_tail(values, fewest_repeats);
    if (!tail || values.size() - tail->start <= std::max(shortest_evidence, values.size() / 8))
        return std::nullopt;
    Analysis found = growth_in(runner, populations, static_cast<std::int64_t>(tail->period));
    for (std::int64_t time = found.delay; time < found.delay + found.period; ++time) {
        if (gain_at(populations, time, found.period) <= 0) return std::nullopt;
    }
    found.searched = populations.last_time();
    return found;
}

bool accounts_for(const Mechanism& mechanism, const Analysis& growth,
                  const PopulationRecord& populations) {
    // `made` and `gained` are means over all phases, in cells a generation.
    double made = 0;
    for (const PlacedOrbit& object : mechanism.output) {
        for (const CellList& phase : object.orbit->phases) {
            made += static_cast<double>(population_of(phase)) /
                    static_cast<double>(object.orbit->period() * mechanism.recurrence.period);
        }
    }
    double gained = 0;
    for (std::int64_t time = growth.delay; time < growth.delay + growth.period; ++time) {
        gained += static_cast<double>(gain_at(populations, time, growth.period)) /
                  static_cast<double>(growth.period * growth.period);
    }
    return mechanism.time >= growth.delay && std::abs(made - gained) < 1e-9 * gained;
}

} // namespace damier::life
