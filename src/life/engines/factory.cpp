#include "life/engines/factory.hpp"

#include "life/engines/dense/dense_engine.hpp"
#include "life/engines/sparse/sparse_engine.hpp"
#include "life/model/access.hpp"

#include <damier/error.hpp>

namespace damier {

std::string_view to_string(EngineKind engine) {
    switch (engine) {
    case EngineKind::automatic: return "auto";
    case EngineKind::dense: return "dense";
    case EngineKind::sparse: return "sparse";
    }
    return "unknown";
}

namespace life {

std::unique_ptr<Engine> make_engine(EngineKind kind, const Setup& setup, const Pattern& cells) {
    if (setup.world.topology.is_finite()) {
        if (kind == EngineKind::sparse) {
            throw Error("the sparse engine runs infinite worlds, and this one is finite; use dense "
                        "or auto");
        }
        return make_dense_engine(setup, cells);
    }
    if (kind == EngineKind::dense) {
        throw Error(
            "the dense engine runs finite worlds, and this one is infinite; use sparse or auto");
    }
    return make_sparse_engine(setup, *Access::tree(cells, setup.memory));
}

} // namespace life
} // namespace damier
