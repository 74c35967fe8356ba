#include "support/timed_engines.hpp"

#include "core/ratio.hpp"
#include "life/engines/scheduler/scheduler.hpp"

namespace damier::test {
namespace {

class PacedEngine final : public EngineWrapper {
public:
    PacedEngine(EngineKind kind, std::unique_ptr<Engine> inner, std::function<double(Engine&)> pace)
        : EngineWrapper(kind, std::move(inner)), pace_(std::move(pace)) {}

    bool advance(const BigInt& generations, const Monitor& monitor) override {
        for (BigInt done; done < generations;) {
            if (!monitor(ratio(done, generations))) return false;
            const BigInt length = std::min<BigInt>(generations - done, 16);
            inner_->advance(length, [](double) { return true; });
            modelled_time() += length.to_double() * pace_(*inner_);
            done += length;
        }
        return true;
    }

private:
    std::function<double(Engine&)> pace_;
};

class PolledEngine final : public EngineWrapper {
public:
    using EngineWrapper::EngineWrapper;

    bool advance(const BigInt& generations, const Monitor& monitor) override {
        return inner_->advance(generations, [&](double done) {
            modelled_time() += 200e-6;
            return monitor(done);
        });
    }
};

template <EngineKind Kind>
std::unique_ptr<life::Engine> make_modelled(const life::Setup& setup, const Pattern& cells) {
    auto engine = life::make_engine(Kind, setup, cells);
    if (Kind == EngineKind::hash) return std::make_unique<PolledEngine>(Kind, std::move(engine));
    const double dense_pace = life::engine_entry(Kind).estimate(setup, {}).generation;
    return with_pace(Kind, std::move(engine), [dense_pace](life::Engine& inner) {
        return Kind == EngineKind::dense ? dense_pace
                                         : 2e-10 * (100 + inner.population().to_double());
    });
}

} // namespace

double& modelled_time() {
    static double seconds = 0;
    return seconds;
}

std::unique_ptr<life::Engine> with_pace(EngineKind kind, std::unique_ptr<life::Engine> engine,
                                        std::function<double(life::Engine&)> pace) {
    return std::make_unique<PacedEngine>(kind, std::move(engine), std::move(pace));
}

std::vector<life::EngineEntry> modelled_engines() {
    const auto row = [](EngineKind kind, auto make) {
        life::EngineEntry entry = life::engine_entry(kind);
        entry.make = make;
        return entry;
    };
    return {row(EngineKind::dense, make_modelled<EngineKind::dense>),
            row(EngineKind::sparse, make_modelled<EngineKind::sparse>),
            row(EngineKind::hash, make_modelled<EngineKind::hash>)};
}

std::unique_ptr<life::Engine>
schedule(const Pattern& start, std::span<const life::EngineEntry> table, std::uint64_t memory) {
    modelled_time() = 0;
    return life::make_scheduler({.world = start.world, .generation = 0, .memory = memory}, start,
                                table, modelled_time);
}

} // namespace damier::test
