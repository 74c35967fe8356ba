#include "play/life_session.hpp"

#include "life/formats/load.hpp"
#include "life/model/world.hpp"

#include <damier/error.hpp>

namespace damier::play {
namespace {

bool has_dead_border(const World& world) {
    return world.topology.kind() == Topology::Kind::dead_border;
}

void set_cyclic(World& world, bool cyclic) {
    world.topology = (cyclic ? Topology::torus : Topology::dead_border)(world.topology.width(),
                                                                        world.topology.height());
}

} // namespace

bool is_cyclic(const World& world) {
    const Topology& topology = world.topology;
    return topology.kind() == Topology::Kind::torus &&
           topology == Topology::torus(topology.width(), topology.height());
}

LifeSession::LifeSession(const Pattern& start, GameOptions options, WarningHandler warn)
    : options_(options), warn_(std::move(warn)), game_(start, options),
      wants_cyclic_(!has_dead_border(start.world)), wants_ageing_(start.world.ageing) {}

bool LifeSession::step(const BigInt& generations, const Monitor& monitor) {
    return game_.update(generations, monitor);
}

void LifeSession::toggle_cyclic() {
    World world = game_.world();
    if (world.topology.kind() == Topology::Kind::plane)
        throw Error("cyclic mode needs edges, and the unbounded plane has none");
    if (!is_cyclic(world) && !has_dead_border(world)) {
        throw Error("cyclic mode is for plain edges, and those of " + world.topology.to_string() +
                    " are joined in another way");
    }
    set_cyclic(world, !is_cyclic(world));
    game_.set_world(world);
    wants_cyclic_ = is_cyclic(world);
}

void LifeSession::toggle_ageing() {
    World world = game_.world();
    world.ageing = !world.ageing;
    game_.set_world(world);
    wants_ageing_ = world.ageing;
}

void LifeSession::open(const std::string& source) {
    if (source == "-") throw Error("standard input is for commands here; name a file");
    const auto keep_modes = [this](World& world) {
        if (is_cyclic(world)) set_cyclic(world, wants_cyclic_);
        world.ageing |= wants_ageing_ && world.rule.states() == 2 && !life::has_b0(world.rule);
    };
    const ReadOptions reading{
        .adjust_world = keep_modes, .memory = options_.memory, .on_warning = warn_};
    Pattern pattern = life::open_source(source, reading);
    // An engine that was asked for may not run the new world.
    const GameOptions any_engine{.threads = options_.threads, .memory = options_.memory};
    game_ = Game(std::move(pattern), any_engine);
    options_ = any_engine;
}

} // namespace damier::play
