#include "life/engines/scheduler/timed_engine.hpp"

#include "core/ratio.hpp"

namespace damier::life {
namespace {

/// The result is finite, so that it can be multiplied by a pace of 0.
double rough(const BigInt& generations) { return std::min(generations.to_double(), 1e200); }

} // namespace

void TimedEngine::step(Run& run, const BigInt& generations,
                       const std::function<bool(Lap)>& is_enough) {
    const BigInt first = generation();
    const double start = clock_();
    const auto carry_on = [&](double done) {
        const double left =
            ratio(run.target - first, run.length) - (done * ratio(generations, run.length));
        run.stopped = run.stopped || !run.monitor(std::clamp(1 - left, 0.0, 1.0));
        return !run.stopped && (!is_enough || run.out_of_memory ||
                                !is_enough({lap_.seconds + (clock_() - start),
                                            lap_.generations + (done * rough(generations))}));
    };
    // The closure is passed by reference, since a Monitor would have to allocate for so large a
    // closure.
    engine_->advance(generations, std::ref(carry_on));
    add_time(clock_() - start);
    lap_.generations += rough(generation() - first);
}

bool TimedEngine::poll(Run& run) const {
    run.stopped = run.stopped || !run.monitor(1 - ratio(run.target - generation(), run.length));
    return !run.stopped;
}

double TimedEngine::ahead(const Run& run) const {
    return rough(std::max(run.target, expected_end_.value_or(run.target)) - generation());
}

Setup TimedEngine::setup_now() const {
    Setup setup = setup_;
    if (engine_) setup.generation = generation();
    return setup;
}

void TimedEngine::replace(std::unique_ptr<Engine> engine) {
    engine_ = std::move(engine);
    skipped_ = 0;
    lap_ = {};
}

} // namespace damier::life
