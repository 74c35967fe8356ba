#include "life/engines/adaptive/adaptive_engine.hpp"

#include "life/engines/adaptive/switching_engine.hpp"
#include "life/engines/engines.hpp"

namespace damier::life {

std::unique_ptr<Engine> make_adaptive_engine(const Setup& setup, const Pattern& cells) {
    if (engine_entry(EngineKind::hash).supports(setup.world))
        return make_plane_engine(setup, cells);
    if (setup.world.topology.is_finite()) return make_finite_engine(setup, cells);
    return make_engine(EngineKind::sparse, setup, cells);
}

} // namespace damier::life
