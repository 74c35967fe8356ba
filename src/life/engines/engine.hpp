#pragma once

#include "core/platform/machine.hpp"
#include "life/engines/cost.hpp"
#include "life/model/cell_tree.hpp"

#include <damier/game_options.hpp>
#include <damier/pattern.hpp>

#include <memory>

namespace damier::life {

/// Everything that an engine starts from, but the cells.
struct Setup {
    World world;
    bool non_viable = false; ///< Whether to keep a plane for non-viable cells.
    BigInt generation;
    int threads = 1;
    std::uint64_t memory = 0;
};

/// Holds a world's cells and computes their future. The cells given to it lie within the world
/// and fit its Setup; what lies across the edges is the engine's business.
class Engine {
public:
    Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    [[nodiscard]] virtual EngineKind kind() const = 0;
    [[nodiscard]] virtual BigInt generation() const = 0;

    /// Returns false if `monitor` stopped it. However it ends, even by an exception, the cells are
    /// those of generation().
    virtual bool advance(const BigInt& generations, const Monitor& monitor) = 0;

    /// An engine that sees what slows it may name another, which would do better on these cells.
    [[nodiscard]] virtual std::optional<EngineKind> better_kind() const { return std::nullopt; }

    /// The caller means to advance this much further in all, in however many calls.
    virtual void expect(const BigInt& /*generations*/) {}

    /// An engine that fills its memory with results says how many bytes it holds now.
    [[nodiscard]] virtual std::uint64_t memory_used() const { return 0; }

    virtual void write(PlanesView cells) = 0;
    virtual Planes read(Rect area) = 0;
    virtual BigInt population() = 0;
    virtual std::optional<Bounds> bounds() = 0;
    /// All the cells, from which any engine can carry on and any viewport can be sampled.
    virtual std::shared_ptr<const CellTree> snapshot() = 0;
};

/// Snapshots are not held to an engine's own limit: a run that reached it must still be saved.
inline std::uint64_t snapshot_memory(std::uint64_t limit) {
    return std::max(limit, memory_limit(0));
}

/// Caps a count for an engine that steps, at 2^62 generations, which no run will finish.
inline std::int64_t steppable(const BigInt& generations) {
    return std::min(generations, BigInt(1) << 62).to_int64().value_or(0);
}

} // namespace damier::life
