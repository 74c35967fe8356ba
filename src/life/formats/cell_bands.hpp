#pragma once

#include "life/model/cell_tree.hpp"
#include "life/model/world.hpp"

#include <damier/error.hpp>

namespace damier::life {

using RunVisitor = std::function<void(Point start, std::int64_t length, Code code)>;
using AreaReader = std::function<Planes(Rect)>;

/// The format cannot take a pattern of this size or at this place, though another could.
class TooLargeForFormat : public Error {
public:
    using Error::Error;
};

/// Cuts `area` into pieces of at most 256 kB a plane, in reading order: bands of whole rows, or the
/// parts of one long row, which start at multiples of 64 cells from its left.
void for_each_piece(Rect area, const std::function<void(Rect)>& visit);

/// A pattern's cells as a writer reads them: from a tree, or a piece at a time from an engine that
/// holds them as rows. A tree would be a second copy of those, and 64 copies of a single row.
class CellBands {
public:
    using Visitor = std::function<void(PlanesView)>;

    explicit CellBands(const CellTree& whole);
    /// `read` gives the cells of any part of `area`.
    CellBands(Rect area, const AreaReader& read);
    /// `for_each` visits bands of whole rows from the top, as often as it is called. Such cells
    /// cannot be read by area.
    explicit CellBands(std::function<void(const Visitor&)> for_each);

    [[nodiscard]] const std::optional<Bounds>& bounds(Cells which = Cells::populated) const {
        return which == Cells::populated ? populated_ : stored_;
    }
    [[nodiscard]] CellKinds kinds() const { return kinds_; }
    /// Null unless the cells came from a tree.
    [[nodiscard]] const CellTree* tree() const { return tree_; }
    [[nodiscard]] Planes read(Rect area) const { return read_(area); }

    /// Visits the non-zero cells in reading order, as runs of one code that may touch the next run.
    /// Positions count from (x, y). Throws TooLargeForFormat if the cells are too many or too far
    /// apart to list.
    void for_each_run(const BigInt& x, const BigInt& y, const RunVisitor& visit) const;

private:
    const CellTree* tree_ = nullptr;
    AreaReader read_;
    std::function<void(const Visitor&)> for_each_;
    std::optional<Bounds> populated_;
    std::optional<Bounds> stored_;
    CellKinds kinds_;
};

} // namespace damier::life
