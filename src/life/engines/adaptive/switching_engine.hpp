#pragma once

#include "core/platform/stopwatch.hpp"
#include "life/engines/engine.hpp"

#include <utility>

namespace damier::life {

/// Seconds to move a 64x64 block of cells from one engine to another, measured with a soup on a
/// Zen 3.
inline constexpr double cost_to_move_block = 5e-6;

/// Seconds since some fixed moment. A test gives its own, so that no choice depends on the machine.
using Clock = std::function<double()>;

inline Clock real_clock() {
    return [stopwatch = Stopwatch()] { return stopwatch.seconds(); };
}

/// What the engines of `auto` share: the engine in use, the time that it takes, and how far the
/// caller means to go. Times run on from one call to the next, and include the caller's questions,
/// so that many short steps with a count after each are judged as the one long run that they are.
class SwitchingEngine : public Engine {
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
    /// The work of the engine in use, since it was last judged.
    struct Lap {
        double seconds = 0;
        double generations = 0;
    };

    /// One call of advance().
    struct Run {
        BigInt target;
        const BigInt& length;
        const Monitor& monitor;
        bool stopped = false;
        bool out_of_memory = false; ///< One engine was, so the other must finish.
    };

    SwitchingEngine(Setup setup, Clock clock)
        : setup_(std::move(setup)), clock_(std::move(clock)) {}

    /// Advances by `generations` of the run, unless `is_enough` says to stop first. That is given
    /// the lap as it would then be.
    void step(Run& run, const BigInt& generations, const std::function<bool(Lap)>& is_enough = {});
    /// How many generations are known to be wanted still.
    [[nodiscard]] double ahead(const Run& run) const;
    [[nodiscard]] bool is_end_known() const { return expected_end_ > generation(); }
    /// For an engine that is to carry on from the present one.
    [[nodiscard]] Setup setup_now() const;
    void replace(std::unique_ptr<Engine> engine);

    Setup setup_;
    Clock clock_;
    std::unique_ptr<Engine> engine_;
    BigInt skipped_; ///< Generations that were passed over since the engine was made.
    Lap lap_;
    double spent_ = 0; ///< Seconds, in all engines.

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

std::unique_ptr<Engine> make_plane_engine(const Setup& setup, const Pattern& cells,
                                          Clock clock = real_clock());
std::unique_ptr<Engine> make_finite_engine(const Setup& setup, const Pattern& cells);

} // namespace damier::life
