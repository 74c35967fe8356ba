#pragma once

#include "life/engines/engine.hpp"

#include <vector>

namespace damier::life {

/// Estimates how much of a finite world the sparse engine would have to compute, from a few patches
/// that it reads twice.
class ActivityProbe {
public:
    /// The readings are this many generations apart. Whatever sleeps in the sparse engine is the
    /// same after this many generations, and an oscillator of period 3 is not.
    static constexpr std::int64_t gap = 16;

    /// This takes the first reading. Another `seed` gives other patches.
    ActivityProbe(Engine& engine, Rect world, std::uint64_t seed);

    /// This takes the second, and gives the share of the patches that have changed. It is never
    /// quite 0.
    [[nodiscard]] double share_changed(Engine& engine) const;

private:
    std::vector<Planes> patches_;
};

} // namespace damier::life
