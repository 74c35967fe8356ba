#pragma once

#include "life/model/cell_tree.hpp"

#include <memory>
#include <unordered_map>

namespace damier::life {

/// Finds a period of a finite world from a few of its states, far apart.
///
/// The gaps between them are random, so with n states and a period of p, two are the same once n is
/// near the square root of p, however the period divides. Equal digests only suggest a period: it
/// is proved by comparing every cell of two states that lie exactly that far apart.
class CycleWatch {
public:
    /// Takes the cells at `time`, and returns in how many generations it wants the next: about
    /// `gap`. Times are the generations stepped since any start.
    std::int64_t observe(std::int64_t time, std::shared_ptr<const CellTree> cells,
                         std::int64_t gap);

    /// After so many generations, every state from the last one observed comes back; 0 until that
    /// is known. It is a multiple of 4, so it also keeps the phase of a rule with B0.
    [[nodiscard]] std::int64_t period() const { return period_; }
    /// While it is searching, the next state may come sooner than it was asked for, by a multiple
    /// of 4.
    [[nodiscard]] bool is_searching() const { return period_ == 0 && !awaited_; }

private:
    std::unordered_map<std::uint64_t, std::int64_t> times_; // The key is a digest.
    int repeats_ = 0;
    std::int64_t suggested_ = 0;
    std::shared_ptr<const CellTree> awaited_; // This is set while the suggestion is being proved.
    std::int64_t period_ = 0;
};

} // namespace damier::life
