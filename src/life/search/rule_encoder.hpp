#pragma once

#include "life/rules/neighbourhood.hpp"
#include "life/search/clauses.hpp"

#include <array>
#include <map>

namespace damier::life::searching {

/// Writes a rule as clauses.
///
/// The nine cells are put in groups, so that the rule depends only on how many live in each. For a
/// B/S rule the groups are whole lines, whose counts neighbouring cells share. For any other rule
/// each cell is a group. There is then a clause for each widest range of counts that decides the
/// outcome, so the solver draws every conclusion that the counts allow as soon as it can.
class RuleEncoder {
public:
    explicit RuleEncoder(const RuleTable& table);

    /// About how many clauses encode() adds, at most.
    [[nodiscard]] std::size_t clauses_a_cell() const { return implicants_.size() + 20; }
    /// Makes `future` the outcome of nine cells in reading order. `clauses` is always the same.
    void encode(const std::array<Literal, 9>& cells, Literal future, Clauses& clauses);

private:
    struct CountRange {
        std::size_t least;
        std::size_t most;
    };

    /// If each group's count is in its range, the outcome is known.
    struct Implicant {
        std::vector<CountRange> ranges;
        bool lives;
    };

    /// The index n has the literal for "at least n", from 0 to one more than there can be.
    using Counts = std::array<Literal, 6>;

    bool try_groups(const RuleTable& table, const std::vector<unsigned>& groups);
    Counts counts_of(std::vector<Literal> cells, Clauses& clauses);

    std::vector<unsigned> groups_; // Each is a mask of the neighbourhood.
    std::vector<Implicant> implicants_;
    std::map<std::vector<Literal>, Counts> counters_;
};

} // namespace damier::life::searching
