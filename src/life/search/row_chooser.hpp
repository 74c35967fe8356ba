#pragma once

#include "life/search/row_order.hpp"
#include "life/search/strip.hpp"

#include <functional>
#include <memory>

namespace damier::life::searching {

enum class RowChoice {
    viable,
    hopeless,  ///< This value leads to no ship, but a higher one may.
    exhausted, ///< No value is left.
};

/// Finds the rows that can go on from a partial ship, for one thread's depth-first walk.
class RowChooser {
public:
    virtual ~RowChooser() = default;

    /// The next call to choose() is about another partial ship.
    virtual void forget() = 0;
    /// Raises the last of `rows` to the first value worth trying, and tries it. The rows before it
    /// are those of an earlier call, and start with three periods of empty ones.
    virtual RowChoice choose(std::span<RowBits> rows) = 0;
};

/// Makes choosers that share their tables.
struct RowChoosers {
    std::function<std::unique_ptr<RowChooser>()> make;
    std::uint64_t shared_bytes;
    std::uint64_t bytes_each;
};

/// `laws` has the law of each generation by turns. The tables are made when first needed.
RowChoosers row_choosers(const std::vector<StripLaw>& laws, const RowOrder& order);

} // namespace damier::life::searching
