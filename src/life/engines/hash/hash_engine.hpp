#pragma once

#include "life/engines/engine.hpp"
#include "life/engines/hash/counter.hpp"
#include "life/engines/hash/edges.hpp"

namespace damier::life {

/// The engine for patterns that repeat themselves. universe.hpp explains it, and streams.hpp
/// explains the kind called `stream`.
class HashEngine final : public Engine {
public:
    HashEngine(const Setup& setup, const CellTree& cells, EngineKind kind);

    [[nodiscard]] EngineKind kind() const override { return kind_; }
    [[nodiscard]] std::optional<EngineKind> better_kind() const override;
    [[nodiscard]] BigInt generation() const override { return generation_; }
    bool advance(const BigInt& generations, const Monitor& monitor) override;
    void write(PlanesView cells) override;
    Planes read(Rect area) override;
    BigInt population() override;
    std::optional<Bounds> bounds() override;
    std::shared_ptr<const CellTree> snapshot() override;

    [[nodiscard]] std::uint64_t memory_used() const override {
        return universe_.contents().bytes();
    }

private:
    [[nodiscard]] int next_step(const BigInt& remaining) const;
    void restore();

    EngineKind kind_;
    int depth_; // The leaves may have one more plane, for a wall.
    std::unique_ptr<hash::LeafForm> form_;
    BigInt generation_;
    BigInt advanced_; // The generations run since this engine was made.
    std::uint64_t memory_;
    hash::Universe universe_;
    std::optional<hash::Edges> edges_; // The plane has none.
    std::optional<hash::Counter> counter_;
    std::shared_ptr<const CellTree> snapshot_; // A cache, which is null once the cells change.
};

std::unique_ptr<Engine> make_hash_engine(const Setup& setup, const Pattern& cells);
std::string hash_objection(const World& world);

std::unique_ptr<Engine> make_stream_engine(const Setup& setup, const Pattern& cells);
std::string stream_objection(const World& world);

Cost hash_cost(const Setup& setup, const Survey& survey);

} // namespace damier::life
