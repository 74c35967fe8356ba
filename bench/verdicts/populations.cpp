#include "verdicts/populations.hpp"

#include "verdicts/cycles.hpp"
#include "verdicts/emitters.hpp"
#include "verdicts/objects.hpp"

#include <algorithm>
#include <limits>

namespace damier::verdicts {
namespace {

/// A later generation would overflow the coordinates of a ship.
constexpr std::int64_t last_reachable = std::int64_t{1} << 56;

class PopulationCheck {
public:
    explicit PopulationCheck(Trial& trial)
        : trial_(trial), claim_(trial.claim), settles_(claim_.kind == Analysis::Kind::settles),
          end_(claim_.exact ? std::numeric_limits<std::int64_t>::max() : claim_.searched),
          steady_(std::max(claim_.delay, claim_.lifespan.value_or(0))), near_(trial.timeline()),
          first_period_(trial.timeline()), second_period_(trial.timeline()) {}

    void run() {
        if (settles_ && claim_.objects) inventory_.emplace(trial_, *claim_.objects);
        if (claim_.period == 0) {
            trial_.gap("it states no period to check");
        } else if (claim_.period > last_reachable) {
            trial_.gap("its period is too long to run");
        } else {
            predicts_ = true;
            if (!check_every_generation()) return;
            check_start();
            if (settles_) check_least_period();
            if (!settles_) check_growth();
        }
        if (inventory_) inventory_->check(trial_, first_period_, claim_.lifespan.value_or(steady_));
        if (claim_.exact) {
            check_far_future();
        } else {
            check_rest_of_search();
        }
    }

private:
    /// The population at a generation near the delay. Each period has a timeline of its own, so
    /// that comparing the two does not start the pattern again each time.
    BigInt early(std::int64_t generation) {
        const std::int64_t index = generation - claim_.delay;
        if (index >= 0 && index < std::ssize(stepped_))
            return stepped_[static_cast<std::size_t>(index)];
        return (index < claim_.period ? first_period_ : second_period_).population(generation);
    }

    BigInt gain(std::int64_t generation) {
        const BigInt before = early(generation);
        return early(generation + claim_.period) - before;
    }

    bool is_as_predicted(Timeline& timeline, std::int64_t generation) {
        const BigInt population = timeline.population(generation);
        if (!predicts_) return true;
        const std::int64_t periods = (generation - claim_.delay) / claim_.period;
        const std::int64_t model = generation - (periods * claim_.period);
        const BigInt predicted =
            early(model) + (settles_ || periods == 0 ? 0 : gain(model) * periods);
        if (population == predicted) return true;
        trial_.fault("its population at generation {} is {}, not {}", generation,
                     population.to_string(), predicted.to_string());
        return false;
    }

    /// Steps on until a slow ship has had the time to cross the whole pattern.
    bool check_every_generation() {
        if (claim_.delay > 0) before_delay_ = near_.population(claim_.delay - 1);
        const std::int64_t margin = (4 * extent_of(near_.at(claim_.delay))) + 500;
        const std::int64_t last = claim_.exact ? steady_ + (3 * claim_.period) + margin : end_;
        std::int64_t generation = claim_.delay;
        for (; generation <= last; ++generation) {
            stepped_.push_back(near_.population(generation));
            if (!is_as_predicted(near_, generation)) return false;
            if (std::ssize(stepped_) > trial_.steps_for(stepped_.back())) break;
        }
        if (generation >= last) return true;
        trial_.gap("it was stepped through only the first generations, and sampled after them");
        // The last collision may have changed the population for a short while only.
        const std::int64_t reach = std::min<std::int64_t>(500, trial_.steps_for(stepped_.back()));
        for (generation = std::max(generation, steady_ - reach);
             generation < std::min(last, steady_ + reach); ++generation) {
            if (!is_as_predicted(near_, generation)) return false;
        }
        return true;
    }

    void check_start() {
        if (stepped_[0] != claim_.population)
            trial_.fault("its population at the delay is {}", stepped_[0].to_string());
        const BigInt growth = gain(claim_.delay);
        if (growth != claim_.growth || (settles_ && growth != 0))
            trial_.fault("it gains {} cells in the first period", growth.to_string());
        if (claim_.delay == 0) return;
        const std::int64_t last = claim_.delay - 1 + claim_.period;
        const BigInt gain_before = early(last) - before_delay_;
        if (gain_before == (settles_ ? 0 : gain(last)))
            trial_.fault("its population is already regular at generation {}", claim_.delay - 1);
    }

    void check_least_period() {
        const std::int64_t count = std::min(claim_.period, std::ssize(stepped_));
        for (const std::int64_t fraction : trial_.symmetries.fractions_of(claim_.period)) {
            std::int64_t i = 0;
            while (i < count && early(claim_.delay + i) == early(claim_.delay + i + fraction)) ++i;
            if (i == claim_.period) {
                trial_.fault("its population also has period {}", fraction);
            } else if (i == count) {
                trial_.gap("its period is too long to be proved the least");
            }
        }
    }

    void check_growth() {
        std::optional<double> rate;
        if (std::ssize(stepped_) >= 2 * claim_.period) {
            BigInt total;
            for (std::int64_t i = 0; i < claim_.period; ++i) total += gain(claim_.delay + i);
            if (total <= 0) trial_.fault("it does not grow");
            const auto period = static_cast<double>(claim_.period);
            rate = total.to_double() / period / period;
        }
        if (claim_.emitter) check_emitter(trial_, rate);
    }

    /// Compares a few generations in a row, since one could have the right population by chance.
    bool check_around(Timeline& timeline, std::int64_t generation) {
        for (std::int64_t i = 0; i < 4 && generation + i <= end_; ++i) {
            if (!is_as_predicted(timeline, generation + i)) return false;
        }
        if (inventory_) inventory_->check(trial_, timeline, generation + 3);
        return trial_.findings.faults.empty();
    }

    void check_rest_of_search() {
        const std::int64_t reached = claim_.delay + std::ssize(stepped_);
        constexpr std::int64_t samples = 8;
        for (std::int64_t i = 1; i <= samples && reached + 3 <= end_; ++i) {
            if (!check_around(near_, reached + ((end_ - 3 - reached) * i / samples))) return;
        }
    }

    void check_far_future() {
        if (!has_hashlife(trial_.pattern.world)) {
            trial_.gap("its world has no HashLife to reach the far future");
            const std::int64_t later = steady_ + 4096;
            if (check_around(near_, later) && settles_ && predicts_ &&
                first_return(near_, trial_.symmetries, later + 3, 512))
                trial_.fault("it is a cycle");
            return;
        }
        Timeline far(trial_.pattern, trial_.effort.seconds, EngineKind::hash);
        for (const int bits : {14, 17, 20, 30, 40}) {
            const std::int64_t generation = std::int64_t{1} << bits;
            if (generation < steady_) continue;
            try {
                if (!check_around(far, generation)) return;
            } catch (const TooCostly&) {
                throw TooCostly(fmt::format("generation 2^{} took too long to reach", bits));
            }
            // Objects of different speeds are far apart by then, and those of a cycle are not.
            if (bits == 40 && settles_ && predicts_ &&
                extent_of(far.at(generation + 3)) < extent_of(near_.at(steady_)) + 100'000)
                trial_.fault("it does not spread, so it is a cycle");
        }
        if (steady_ > std::int64_t{1} << 40) trial_.gap("it is regular only after generation 2^40");
    }

    Trial& trial_;
    const Analysis& claim_;
    bool settles_;
    /// The verdict says nothing of the generations after this one.
    std::int64_t end_;
    /// Nothing collides from this generation on.
    std::int64_t steady_;
    Timeline near_;
    Timeline first_period_;
    Timeline second_period_;
    std::optional<Inventory> inventory_;
    /// It is false if the verdict has no period to predict populations with.
    bool predicts_ = false;
    BigInt before_delay_;
    /// The populations from the delay on.
    std::vector<BigInt> stepped_;
};

} // namespace

void check_populations(Trial& trial) { PopulationCheck(trial).run(); }

} // namespace damier::verdicts
