#pragma once

#include "life/engines/engines.hpp"

#include <vector>

// These engines compute as the real ones do, but the time that they take is a model's. So the
// scheduler's choices are the same on any machine, and under any sanitizer.

namespace damier::test {

/// The model's clock, in seconds. Only the engines below move it.
double& modelled_time();

/// A steady engine, on which a generation takes `pace(engine)` seconds. It answers to `kind`.
std::unique_ptr<life::Engine> with_pace(EngineKind kind, std::unique_ptr<life::Engine> engine,
                                        std::function<double(life::Engine&)> pace);

/// The table of engines. A generation of `dense` costs by the area and one of `sparse` by the
/// population. `hash` calls its monitor after a fixed amount of work, so each call takes the same
/// time.
std::vector<life::EngineEntry> modelled_engines();

/// The scheduler over `table`, with the model's clock set to 0.
std::unique_ptr<life::Engine> schedule(const Pattern& start,
                                       std::span<const life::EngineEntry> table,
                                       std::uint64_t memory = 1 << 30);

/// Passes every call on to another engine.
class EngineWrapper : public life::Engine {
public:
    EngineWrapper(EngineKind kind, std::unique_ptr<Engine> inner)
        : inner_(std::move(inner)), kind_(kind) {}

    [[nodiscard]] EngineKind kind() const override { return kind_; }
    [[nodiscard]] BigInt generation() const override { return inner_->generation(); }
    [[nodiscard]] std::uint64_t memory_used() const override { return inner_->memory_used(); }
    void write(life::PlanesView cells) override { inner_->write(cells); }
    life::Planes read(Rect area) override { return inner_->read(area); }
    BigInt population() override { return inner_->population(); }
    std::optional<Bounds> bounds() override { return inner_->bounds(); }
    std::shared_ptr<const life::CellTree> snapshot() override { return inner_->snapshot(); }

protected:
    std::unique_ptr<Engine> inner_;

private:
    EngineKind kind_;
};

} // namespace damier::test
