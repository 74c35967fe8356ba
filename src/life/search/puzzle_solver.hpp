#pragma once

#include "life/objects/cell_list.hpp"
#include "life/search/puzzle.hpp"

#include <memory>

// NOLINTNEXTLINE(readability-identifier-naming): the library's name
namespace CaDiCaL {
class Solver;
}

namespace damier::life::searching {

/// One thread's copy of CaDiCaL, with a puzzle in it. It keeps what it learns between calls.
class PuzzleSolver {
public:
    enum class Reply { solved, impossible, undecided, too_large };

    /// About how much memory it takes before it has learnt anything.
    static std::uint64_t bytes(const Puzzle& puzzle);
    /// `carries_on` is asked very often. Once it has said no, every reply is `undecided`.
    PuzzleSolver(const Puzzle& puzzle, std::uint64_t memory, std::function<bool()> carries_on);
    ~PuzzleSolver();

    /// Looks for a solution in which `assumed` are true, and with fewer cells than any `ceiling`.
    Reply solve(std::span<const Literal> assumed, std::optional<std::size_t> ceiling,
                int conflicts);
    /// The last solution, less any cells that it is quick to find needless.
    CellList tidy_solution();
    void rule_out(const CellList& solution);
    /// Whether what it has learnt has filled its memory.
    [[nodiscard]] bool is_full() const;

private:
    class Stopper;

    void load_links();
    void load(const Clauses& clauses);
    [[nodiscard]] CellList solution() const;

    const Puzzle& puzzle_;
    std::uint64_t memory_;
    std::uint64_t loaded_bytes_ = 0;
    int variables_ = 0;
    std::unique_ptr<Stopper> stopper_;
    std::unique_ptr<CaDiCaL::Solver> solver_;
    std::vector<Literal> more_than_; // The index n has the literal for more than n live cells.
};

} // namespace damier::life::searching
