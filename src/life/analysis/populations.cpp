#include "life/analysis/populations.hpp"

#include <ranges>

namespace damier::life {
namespace {

/// The prime factors of the least common multiple of the keys, with their repeats.
std::vector<std::int64_t> factors_of_multiple(const auto& by_period) {
    std::vector<std::int64_t> factors;
    for (const auto& entry : by_period) {
        std::int64_t rest = entry.first;
        for (const std::int64_t factor : factors) {
            if (rest % factor == 0) rest /= factor;
        }
        for (std::int64_t prime = 2; rest > 1; ++prime) {
            for (; rest % prime == 0; rest /= prime) factors.push_back(prime);
        }
    }
    return factors;
}

} // namespace

PopulationCycle::PopulationCycle(const Orbits& objects) {
    for (const auto& [orbit, corner, generation] : objects) {
        std::vector<std::int64_t>& totals = totals_[orbit->period()];
        totals.resize(orbit->phases.size());
        for (std::int64_t time = generation; const CellList& phase : orbit->phases)
            totals[to_size(floor_mod(time++, orbit->period()))] += population_of(phase);
    }
}

std::int64_t PopulationCycle::at(std::int64_t time) const {
    std::int64_t population = 0;
    for (const auto& [period, totals] : totals_) population += totals[to_size(time % period)];
    return population;
}

std::int64_t PopulationCycle::order() const {
    std::int64_t order = 1;
    for (const auto& [period, totals] : totals_) order += period;
    return order;
}

bool PopulationCycle::repeats_after(std::span<const std::int64_t> factors) const {
    std::vector<std::int64_t> changes(to_size(order()));
    for (const auto& [period, totals] : totals_) {
        std::int64_t lag = 1;
        for (const std::int64_t factor : factors) lag = lag * factor % period;
        for (std::int64_t time = 0; time < std::ssize(changes); ++time)
            changes[to_size(time)] +=
                totals[to_size((time + lag) % period)] - totals[to_size(time % period)];
    }
    return std::ranges::count(changes, 0) == std::ssize(changes);
}

std::optional<std::int64_t> PopulationCycle::period() const {
    std::vector<std::int64_t> factors = factors_of_multiple(totals_);
    std::int64_t period = 1;
    for (std::int64_t& factor : factors) {
        const std::int64_t prime = std::exchange(factor, 1);
        if (repeats_after(factors)) continue;
        factor = prime;
        if (period > coordinate_limit / prime) return std::nullopt;
        period *= prime;
    }
    return period;
}

std::int64_t PopulationRecord::at(std::int64_t time) const {
    if (time >= start_) return recent_[to_size(time - start_)];
    const auto& [first, stretch] = *std::prev(earlier_.upper_bound(time));
    return time - first < std::ssize(stretch.stepped) ? stretch.stepped[to_size(time - first)]
                                                      : stretch.skipped.at(time);
}

void PopulationRecord::add(const BigInt& population) {
    // With this cap, a few populations can be added up without overflowing.
    constexpr std::int64_t most = coordinate_limit / 2;
    recent_.push_back(std::min(most, population.to_int64().value_or(most)));
}

void PopulationRecord::jump_to(std::int64_t time, PopulationCycle cycle) {
    std::vector stepped = std::exchange(recent_, {cycle.at(time)});
    earlier_.emplace(std::exchange(start_, time), Stretch{std::move(stepped), std::move(cycle)});
}

std::int64_t PopulationRecord::follows_since(const PopulationCycle& cycle) const {
    std::int64_t since = last_time() + 1;
    const auto goes_back_to = [&](std::int64_t time) {
        while (since > time && at(since - 1) == cycle.at(since - 1)) --since;
        return since == time;
    };
    if (!goes_back_to(start_)) return since;
    for (const auto& [first, stretch] : std::views::reverse(earlier_)) {
        // Two cycles that agree for as long as their orders together agree throughout.
        const std::int64_t jump = first + std::ssize(stretch.stepped);
        if (!goes_back_to(std::max(jump, since - cycle.order() - stretch.skipped.order()))) break;
        since = jump;
        if (!goes_back_to(first)) break;
    }
    return since;
}

std::int64_t PopulationRecord::grows_since(std::int64_t period) const {
    const auto gain = [&](std::int64_t time) { return at(time + period) - at(time); };
    std::int64_t since = std::max<std::int64_t>(0, last_time() + 1 - (2 * period));
    while (since > 0 && gain(since - 1) == gain(since - 1 + period)) --since;
    return since;
}

std::optional<LinearTail> linear_tail(std::span<const std::int64_t> values, std::size_t repeats) {
    std::optional<LinearTail> best;
    for (std::size_t period = 1; period * repeats < values.size(); ++period) {
        const auto gain = [&](std::size_t index) { return values[index + period] - values[index]; };
        // What holds for a period holds for its multiples.
        std::size_t start = best && period % best->period == 0 ? best->start : values.size();
        start = std::min(start, values.size() - (2 * period));
        while (start > 0 && gain(start - 1) == gain(start - 1 + period)) --start;
        if (start + (period * repeats) < values.size() && (!best || start < best->start))
            best = {start, period};
    }
    return best;
}

} // namespace damier::life
