#include "life/engines/factory.hpp"

#include "life/engines/adaptive_engine.hpp"
#include "life/engines/cuda/cuda_engine.hpp"
#include "life/engines/dense/dense_engine.hpp"
#include "life/engines/hash/hash_engine.hpp"
#include "life/engines/sparse/sparse_engine.hpp"
#include "life/model/access.hpp"
#include "life/model/world.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

namespace damier {

std::string_view to_string(EngineKind engine) {
    switch (engine) {
    case EngineKind::automatic: return "auto";
    case EngineKind::dense: return "dense";
    case EngineKind::sparse: return "sparse";
    case EngineKind::hash: return "hash";
    case EngineKind::cuda: return "cuda";
    }
    return "unknown";
}

namespace life {

std::unique_ptr<Engine> make_engine(EngineKind kind, const Setup& setup, const Pattern& cells) {
    const Topology& topology = setup.world.topology;
    const bool plane = topology.kind() == Topology::Kind::plane;
    const auto require = [&](bool supported, std::string_view worlds) {
        if (supported) return;
        throw Error(fmt::format("the {} engine runs only {}, and this world is {}; use auto",
                                to_string(kind), worlds,
                                plane ? "the unbounded plane" : topology.to_string()));
    };
    if (kind == EngineKind::automatic && !plane)
        kind = topology.is_finite() ? EngineKind::dense : EngineKind::sparse;

    if (kind == EngineKind::dense) {
        require(topology.is_finite(), "finite worlds");
        return make_dense_engine(setup, cells);
    }
    if (kind == EngineKind::cuda) {
        require(has_plain_edges(topology), "finite tori and dead borders");
        return make_cuda_engine(setup, cells);
    }
    if (kind == EngineKind::sparse) {
        require(!topology.is_finite(), "infinite worlds");
        return make_sparse_engine(setup, *Access::tree(cells, setup.memory));
    }
    require(plane, "the unbounded plane");
    const auto tree = Access::tree(cells, setup.memory);
    if (kind == EngineKind::hash) return std::make_unique<HashEngine>(setup, *tree);
    return make_adaptive_engine(setup, *tree);
}

} // namespace life
} // namespace damier
