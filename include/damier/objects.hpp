#pragma once

#include <damier/game_options.hpp>
#include <damier/pattern.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace damier {

/// A still life, an oscillator or a spaceship, or else a cluster of cells that is none of these.
struct Object {
    Pattern pattern{};       ///< Its cells, where they lie.
    std::string apgcode{};   ///< Its name in a census; empty if it does not repeat, or has ages.
    std::int64_t period = 0; ///< Its period, or 0 if it does not repeat.
    std::int64_t dx = 0;     ///< Rightward movement in a period.
    std::int64_t dy = 0;     ///< Downward movement in a period.
};

/// How many objects have each apgcode.
using ObjectCounts = std::map<std::string, std::int64_t>;

/// The objects that `pattern` is made of now, even if they are going to collide. Those that are
/// close but do not need each other count apart, as in apgsearch: a bi-block is two blocks. If
/// every cell belongs to an object, those in several pieces are found too, up to a period of
/// `horizon`. The trails and labels of a History or Super rule are left out. Throws Error unless
/// the world is the plane, and if `monitor` stops it.
std::vector<Object> separate(const Pattern& pattern, std::int64_t horizon = 256,
                             const Monitor& monitor = {});

/// The usual name of the object with that apgcode, such as `block`; empty if it has none.
std::string common_name(std::string_view apgcode);

/// A list such as `8 blocks, 6 gliders`, whose wording may change between releases.
std::string describe(const ObjectCounts& objects);

} // namespace damier
