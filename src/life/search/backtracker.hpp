#pragma once

#include "life/search/puzzle.hpp"

namespace damier::life::searching {

/// A part of a puzzle, in which these literals are true.
using PuzzleCase = std::vector<Literal>;

/// Solves a puzzle by trying its cells in turn, and drawing what follows from each by a table. It
/// learns nothing, but gets out of a dead end far sooner than a SAT solver. That wins in a small
/// box, where an oscillator or a ship has few local faults to learn.
class Backtracker {
public:
    struct Turn {
        std::optional<CellList> solution;
        std::vector<PuzzleCase> left; ///< With the solution, these cover all that is not refuted.
        std::int64_t steps;
    };

    static std::uint64_t bytes(const Puzzle& puzzle);
    explicit Backtracker(const Puzzle& puzzle);

    /// Works on a case until it finds a solution, or has set about `steps` cells.
    Turn explore(const PuzzleCase& start, std::int64_t steps);

private:
    /// A link's state is a number with a ternary digit for each of its ten cells.
    struct Use {
        std::uint32_t link;
        std::uint32_t weight;
    };

    struct Guess {
        Literal literal;
        bool is_second; ///< The opposite has been refuted.
        std::size_t trail_size;
        std::size_t place; ///< Every variable before this place of the sweep was set already.
    };

    void tabulate(const RuleTable& law);
    void watch_clauses();
    [[nodiscard]] static std::size_t index_of(Literal literal) {
        return static_cast<std::size_t>(literal > 0 ? 2 * literal : 1 - (2 * literal));
    }
    [[nodiscard]] bool is_true(Literal literal) const { return truths_[index_of(literal)] != 0; }
    [[nodiscard]] bool is_open(Literal literal) const {
        return !is_true(literal) && !is_true(-literal);
    }
    [[nodiscard]] std::span<const Use> uses_of(Literal literal) const;
    /// These return false on a contradiction.
    bool set(Literal literal);
    bool propagate();
    bool apply_links(Literal literal);
    bool apply_clauses(Literal literal);
    void undo_to(std::size_t trail_size);
    /// Tries the other value of the last guess that has one left. Returns false if none has.
    bool backtrack();
    [[nodiscard]] std::vector<PuzzleCase> cases_left(PuzzleCase start, bool with_present) const;

    const Puzzle& puzzle_;
    /// For each state, a bit for each open cell that must be dead, then one for each that must be
    /// alive. All are set if the state is impossible.
    std::vector<std::uint32_t> conclusions_;
    std::vector<std::uint32_t> states_;
    std::vector<Use> uses_;
    std::vector<std::size_t> first_uses_;            // This is indexed by variable.
    std::vector<std::vector<Literal>> clauses_;      // The first two literals of each are watched.
    std::vector<std::vector<std::size_t>> watchers_; // This is indexed by index_of().
    std::vector<std::uint32_t> truths_;              // So is this.
    std::vector<Literal> trail_;
    std::size_t applied_ = 0; // The states take in this much of the trail.
    std::vector<Guess> guesses_;
    std::optional<std::size_t>
        certain_; // This much of the trail is unconditional, if any solution is possible.
    std::int64_t steps_ = 0;
};

} // namespace damier::life::searching
