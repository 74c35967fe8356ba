#pragma once

#include <damier/game_options.hpp>
#include <damier/pattern.hpp>

#include <cstdint>
#include <optional>
#include <vector>

/// @file
/// Finding one pattern inside another, and replacing it. Cells match if they are in the same state,
/// whatever their ages, and under a History or Super rule whatever their trails and labels. The
/// edges of a finite torus with no shift are joined, and no others are. The time goes by the
/// patterns' distinct parts, not by their areas.

namespace damier {

/// What counts as a match.
struct FindOptions {
    /// Whether the part may also be turned and flipped.
    bool orientations = false;
    /// Whether it may also be in a later phase. It must then be periodic under the rule of the
    /// pattern that is searched.
    bool phases = false;
    /// Whether the dead cells that touch the part must be dead in the match too.
    bool isolated = true;
    /// More cells that must be dead, wherever the part has none. They turn and move with the part,
    /// and are the same for every phase.
    Pattern dead{};
    /// If it says to stop, Error is thrown.
    Monitor monitor{};
};

/// Where a part was found: the steps that put it there, in the order of these fields.
struct Match {
    std::int64_t phase = 0;  ///< It is advanced by this many generations.
    bool is_flipped = false; ///< If this is set, it is flipped left to right.
    int quarter_turns = 0;   ///< It is turned clockwise, from 0 to 3 times.
    BigInt x{};              ///< It is moved this far right.
    BigInt y{};              ///< It is moved this far down.
    /// The phase was reached under this rule. It is set only for a phase beyond 0.
    std::optional<Rule> rule{};

    /// Takes any pattern through those steps. It is advanced on the plane under `rule`, or under
    /// its own if that has more states.
    [[nodiscard]] Pattern apply(const Pattern& pattern) const;

    /// Compares every field.
    friend bool operator==(const Match&, const Match&) = default;
};

/// The matches of `part` in `pattern`, by their `y` and then their `x`. If several ways give the
/// same cells, only the first is listed, which has the earliest phase, then no flip, then the
/// fewest turns. Throws Error if the part has no cells, and past 2 million matches.
std::vector<Match> find_matches(const Pattern& pattern, const Pattern& part,
                                const FindOptions& options = {});

/// `pattern` with every match of `old_part` taken out at once, however many there are. `new_part`
/// is put in through each match's steps, so it keeps its place relative to `old_part`.
Pattern substituted(const Pattern& pattern, const Pattern& old_part, const Pattern& new_part,
                    const FindOptions& options = {});

} // namespace damier
