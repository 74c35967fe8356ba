#pragma once

#include "core/platform/stopwatch.hpp"
#include "life/search/row_chooser.hpp"
#include "life/search/seen_states.hpp"

namespace damier::life::searching {

/// A part of the search tree that is still to be walked: every sequence that starts with the first
/// `fixed` of these rows, and that does not sort before them all.
struct OpenBranch {
    std::vector<RowBits> rows;
    std::size_t fixed;
};

/// A few milliseconds of work, which the walkers share.
struct WalkSlice {
    SeenStates& seen;
    std::size_t horizon;  ///< A walk that gets this many rows deep waits for the next pass.
    bool are_tries_quick; ///< The clock then need not be read before each.
    Stopwatch stopwatch{};
    alignas(64) std::atomic<bool> is_over = false;
};

/// What a walker has come upon during a slice.
struct WalkYield {
    std::vector<OpenBranch> at_horizon;
    std::vector<OpenBranch> unfinished;
    std::vector<std::vector<RowBits>> ships;
    std::vector<RowBits> longest;
    std::uint64_t tries = 0;
    std::uint64_t states = 0;
};

/// Walks branches depth first, on one thread.
class alignas(64) RowWalker {
public:
    /// If the strip is `mirrored_width` wide, then of each two mirror images only one is walked.
    RowWalker(const RowOrder& order, std::unique_ptr<RowChooser> chooser, int mirrored_width);

    /// Up to `splits` partial ships that reach the horizon become branches of their own, and the
    /// walk goes on past them. At the next one, what is left of the branch waits with it.
    void walk(const OpenBranch& branch, std::size_t splits, WalkSlice& slice);

    WalkYield yield;

private:
    /// The subperiods that are still possible, and a bit for being its own mirror image.
    using Traits = unsigned;
    static constexpr Traits symmetric = 1U << 31;

    [[nodiscard]] RowBits mirrored(RowBits row) const;
    /// The traits of the first `length` rows, from those of one fewer.
    [[nodiscard]] Traits traits_of(std::size_t length) const;
    /// Decides whether to go deeper from the last row, and takes note of a finished ship.
    bool enters(WalkSlice& slice);
    [[nodiscard]] std::vector<RowBits> path() const;

    const RowOrder& order_;
    std::unique_ptr<RowChooser> chooser_;
    int mirrored_width_;
    std::size_t padding_; // The rows start with this many empty ones.
    std::vector<RowBits> rows_;
    std::vector<Traits> traits_; // Each is of the rows before the one at the same index.
};

} // namespace damier::life::searching
