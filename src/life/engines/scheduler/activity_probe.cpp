#include "life/engines/scheduler/activity_probe.hpp"

#include "core/random.hpp"
#include "life/engines/sparse/kernel.hpp"

namespace damier::life {

ActivityProbe::ActivityProbe(Engine& engine, Rect world, std::uint64_t seed) {
    // The engines break even near a quarter, which this many patches tell within about 0.05.
    constexpr double most_patches = 64;
    constexpr std::int64_t side = sparse::window_side;
    const double in_world =
        static_cast<double>(world.width) * static_cast<double>(world.height) / (side * side);
    const auto count = static_cast<std::uint64_t>(std::clamp(in_world, 1.0, most_patches));
    const RandomSequence random(seed);
    const auto place = [&](std::int64_t length, std::uint64_t draw) {
        return static_cast<std::int64_t>(
            random.below(to_unsigned(std::max<std::int64_t>(1, length - side + 1)), draw));
    };
    for (std::uint64_t i = 0; i < count; ++i) {
        patches_.push_back(engine.read(
            intersection(world, {world.x + place(world.width, 2 * i),
                                 world.y + place(world.height, (2 * i) + 1), side, side})));
    }
}

double ActivityProbe::share_changed(Engine& engine) const {
    const auto changed = std::ranges::count_if(patches_, [&](const Planes& patch) {
        return !same_cells(patch.view(), engine.read(patch.view().area).view());
    });
    return (static_cast<double>(changed) + 0.5) / static_cast<double>(patches_.size());
}

} // namespace damier::life
