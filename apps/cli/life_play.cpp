#include "cli/life_commands.hpp"
#include "cli/life_plain.hpp"

namespace damier::cli {

ExitStatus life_play(const LifePlayFlags& flags) {
    WorldFlags world = flags.world;
    if (!world.source && !world.random) world.random = world.size.value_or("19x10");
    const Start start = resolve(world);
    report_seed(start, world);
    play::LifeSession session(start.pattern, start.options, warn);
    play_plain(session);
    return done;
}

} // namespace damier::cli
