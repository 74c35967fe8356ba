#pragma once

#include "life/model/cell_tree.hpp"
#include "life/model/world.hpp"

namespace damier::life {

using RunVisitor = std::function<void(Point start, std::int64_t length, Code code)>;

/// A pattern's cells as trees that lie one below another, and need not all be in memory at once.
class CellBands {
public:
    using Visitor = std::function<void(const CellTree&)>;

    /// `for_each` visits them from the top, as often as it is called.
    explicit CellBands(std::function<void(const Visitor&)> for_each);
    explicit CellBands(const CellTree& whole)
        : CellBands([&whole](const Visitor& visit) { visit(whole); }) {}

    [[nodiscard]] const std::optional<Bounds>& bounds(Cells which = Cells::populated) const {
        return which == Cells::populated ? populated_ : stored_;
    }
    [[nodiscard]] CellKinds kinds() const { return kinds_; }

    /// Visits the non-zero cells in reading order, as runs of one code that may touch the next run.
    /// Positions count from (x, y). Throws Error if the cells are too many or too far apart to
    /// list.
    void for_each_run(const BigInt& x, const BigInt& y, const RunVisitor& visit) const;

private:
    std::function<void(const Visitor&)> for_each_;
    std::optional<Bounds> populated_;
    std::optional<Bounds> stored_;
    CellKinds kinds_;
};

} // namespace damier::life
