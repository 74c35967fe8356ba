#pragma once

#include "core/platform/stopwatch.hpp"
#include "life/engines/engine.hpp"

#include <utility>

namespace damier::life {

/// The work of the engine in use, since it was last judged.
struct Lap {
    double seconds = 0;
    double generations = 0;
};

/// This is the scheduler's bookkeeping: the engine in use, the time that it takes, and how far the
/// caller means to go. Times run on from one call to the next, and include the caller's questions,
/// so that many short steps with a count after each are judged as the one long run that they are.
class TimedEngine : public Engine {
public:
    [[nodiscard]] EngineKind kind() const override { return engine_->kind(); }
    [[nodiscard]] BigInt generation() const override { return engine_->generation() + skipped_; }
    void expect(const BigInt& generations) override { expected_end_ = generation() + generations; }

    void write(PlanesView cells) override { engine_->write(cells); }
    Planes read(Rect area) override {
        return timed([&] { return engine_->read(area); });
    }
    BigInt population() override {
        return timed([&] { return engine_->population(); });
    }
    std::optional<Bounds> bounds() override {
        return timed([&] { return engine_->bounds(); });
    }
    std::shared_ptr<const CellTree> snapshot() override {
        return timed([&] { return engine_->snapshot(); });
    }

protected:
    /// One call of advance().
    struct Run {
        BigInt target;
        const BigInt& length;
        const Monitor& monitor;
        bool stopped = false;
        bool out_of_memory = false; ///< One engine ran out, so the next must finish the run.
    };

    TimedEngine(Setup setup, Clock clock) : setup_(std::move(setup)), clock_(std::move(clock)) {}

    /// Advances by `generations` of the run, unless `is_enough` says to stop first. That is given
    /// the lap as it would then be.
    void step(Run& run, const BigInt& generations, const std::function<bool(Lap)>& is_enough = {});
    /// How many generations are known to be wanted still.
    [[nodiscard]] double ahead(const Run& run) const;
    [[nodiscard]] bool is_end_known() const { return expected_end_ > generation(); }
    /// Reports the progress between two steps, and returns false if the caller says to stop.
    bool poll(Run& run) const;
    /// An engine that carries on from the present one starts from this.
    [[nodiscard]] Setup setup_now() const;
    void replace(std::unique_ptr<Engine> engine);

    Setup setup_;
    Clock clock_;
    std::unique_ptr<Engine> engine_;
    BigInt skipped_; ///< Generations that were passed over since the engine was made.
    Lap lap_;
    double spent_ = 0; ///< All the engines together have taken these seconds.

private:
    template <class Work> std::invoke_result_t<Work> timed(Work work) {
        const double start = clock_();
        auto result = work();
        add_time(clock_() - start);
        return result;
    }
    void add_time(double seconds) {
        lap_.seconds += seconds;
        spent_ += seconds;
    }

    std::optional<BigInt> expected_end_;
};

} // namespace damier::life
