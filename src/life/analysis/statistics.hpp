#pragma once

#include "life/analysis/cycle.hpp"
#include "life/analysis/rule_range.hpp"

#include <span>

namespace damier::life {

/// Statistics are left out past this many cells in all phases: about half a second's work.
inline constexpr std::int64_t most_tallied_cells = 10'000'000;

/// Gathers the statistics of a cycle, one generation after another.
class CycleTally {
public:
    CycleTally(const Pattern& origin, Recurrence recurrence);

    /// Adds the next phase, and what its cells become. For a gun, that may be more than the phase
    /// after it.
    void add(const CellList& phase, const CellList& next);
    /// Narrows the range of rules to those under which these cells too behave as they do.
    void require(const CellList& cells) { range_.add_phase(cells); }
    /// A whole period must have been added.
    [[nodiscard]] CycleStatistics result() &&;

private:
    struct Change {
        Point place;
        std::int32_t time;
        Code code;
    };

    void add_changes(const CellList& before, const CellList& after);
    /// Whether a cell with those changes has a shorter period of its own.
    [[nodiscard]] bool repeats_sooner(std::span<const Change> changes) const;

    Rule rule_;
    Recurrence recurrence_;
    RuleRange range_;
    std::int64_t time_ = 0;
    CellList first_;
    Rect envelope_;
    CycleStatistics found_;
    std::size_t change_count_ = 0;
    std::vector<Change> changes_; // Left empty for a ship.
};

} // namespace damier::life
