#include "life/engines/scheduler/forecast.hpp"

#include "life/model/tree_queries.hpp"

#include <utility>

namespace damier::life {

Forecast::Forecast(Setup setup, std::span<const EngineEntry> table) : setup_(std::move(setup)) {
    for (const EngineEntry& entry : table) {
        if (entry.estimate != nullptr && entry.supports(setup_.world))
            contenders.push_back({&entry, entry.estimate(setup_, {}).trial_share > 0});
    }
}

void Forecast::take_survey(const CellTree& cells) {
    survey.blocks = unshared_leaves(cells);
    survey.blocks_recur =
        has_learner() && survey.blocks > 1.5 * static_cast<double>(distinct_leaves(cells));
}

bool Forecast::has_learner() const { return std::ranges::any_of(contenders, &Contender::learns); }

Cost Forecast::cost_of(const Contender& contender) const {
    return contender.entry->estimate(setup_, survey);
}

double Forecast::pace_of(const Contender& contender) const {
    return contender.learns ? HUGE_VAL : contender.error * cost_of(contender).generation;
}

Contender& Forecast::best_steady() {
    return *std::ranges::min_element(contenders, {}, [&](const Contender& each) {
        return std::pair(each.learns, pace_of(each));
    });
}

double Forecast::pace_of_best_rival(const Contender& current) const {
    double best = HUGE_VAL;
    for (const Contender& rival : contenders) {
        if (&rival != &current) best = std::min(best, pace_of(rival));
    }
    return best;
}

Contender* Forecast::winning_rival(const Contender& current, double generations) {
    Contender* best = nullptr;
    double best_gain = 0;
    for (Contender& rival : contenders) {
        if (&rival == &current || rival.learns) continue;
        // The margin keeps two engines that are about as fast from taking turns.
        const double gain = ((pace - (1.15 * pace_of(rival))) * generations) -
                            (2 * (cost_of_snapshot + cost_of(rival).start));
        if (gain <= best_gain) continue;
        best = &rival;
        best_gain = gain;
    }
    return best;
}

bool Forecast::could_be_beaten(const Contender& current, double generations) {
    const double activity = std::exchange(survey.activity, 0);
    const bool is_beaten = winning_rival(current, generations) != nullptr;
    survey.activity = activity;
    return is_beaten;
}

double Forecast::allowance(const Contender& learner, bool is_stalling, RunSoFar progress) const {
    // The pattern is taken to go on growing as it has, so the time to come is the integral of a
    // power.
    const double power = 1 + std::clamp(growth.power(0), 0.0, 2.0);
    const double behind = std::max(1.0, progress.behind);
    const double to_come =
        pace * behind / power * std::expm1(power * std::log1p(progress.ahead / behind));
    // Lost time earns no allowance, or a trial could pay for itself for ever.
    const double useful = std::max(0.0, progress.seconds - learner.lost);
    // An endless run is judged as a long one, so that it too ends up on the better engine.
    const double horizon = std::max(is_stalling ? 2.0 : 60.0, useful);
    const double share = cost_of(learner).trial_share;
    return (is_stalling ? std::min(0.08, share) : share) * (useful + std::min(horizon, to_come));
}

} // namespace damier::life
