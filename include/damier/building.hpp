#pragma once

#include <damier/game_options.hpp>
#include <damier/pattern.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// @file
/// What a pattern is, and larger patterns made from it. Each function throws Error if its monitor
/// stops it.

namespace damier {

/// After how many generations `pattern` comes back, perhaps moved. Gives nothing if it is proved
/// never to, and throws Error if analyze() can prove neither.
std::optional<std::int64_t> period_of(const Pattern& pattern, const Monitor& monitor = {});

/// The apgcode of a pattern that has a period, and otherwise nothing. Throws as period_of() does,
/// and for a cycle that no code describes: one that is huge, has ages or is not on the plane.
std::optional<std::string> apgcode_of(const Pattern& pattern, const Monitor& monitor = {});

/// `pattern` on the plane in one fixed orientation, with its top left corner at the origin.
/// Patterns that differ only by moves, turns and flips give the same cells. Under a rule that tells
/// directions or places apart, it makes only the changes that are known to keep the pattern's
/// behaviour.
Pattern canonical(const Pattern& pattern);

/// The groups of cells that are joined by steps of at most `distance` along each axis, in the
/// reading order of their first cells. Throws as live_cells() does.
std::vector<Pattern> connected_parts(const Pattern& pattern, std::int64_t distance = 1,
                                     const Monitor& monitor = {});

/// Live cells at the empty places within `distance`, along each axis, of a cell of `pattern`.
Pattern halo(const Pattern& pattern, std::int64_t distance = 1, const Monitor& monitor = {});

/// How to metafy.
struct MetafyOptions {
    /// How many dead cells to add on each side of a pattern on the plane, so that it has room to
    /// run.
    std::int64_t margin = 4;
    Monitor monitor{}; ///< May stop the work.
};

/// A copy of `on` for each live cell (x, y) of `pattern`, and of `off` for each dead one, moved by
/// `spacing` times x and y. The result has the rule of `on`. A dead border or a torus is filled
/// whole, and a torus gives a torus. Throws Error for other edges, and for cells in other states.
Pattern metafied(const Pattern& pattern, const Pattern& off, const Pattern& on,
                 std::int64_t spacing, const MetafyOptions& options = {});

} // namespace damier
