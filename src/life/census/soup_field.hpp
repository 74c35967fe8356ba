#pragma once

#include "life/census/kernel.hpp"
#include "life/objects/cell_list.hpp"

#include <memory>

namespace damier::life::census {

/// The field of kernel.hpp, whose cells are numbered from its top left.
class SoupField {
public:
    explicit SoupField(const Rule& rule);

    void clear();
    /// Adds cells, to be stepped next. Adds none, and returns false, if any is too near the edge.
    bool add(const std::vector<Point>& cells, Point offset);
    bool add(const CellList& cells);
    /// Removes the cells of those blocks, which must have only blank blocks around them.
    void remove(Rect blocks);

    /// Wakes the blocks that the next step must compute. Returns false if any is on the edge.
    bool wake();
    /// Advances by `step_generations`. Returns a digest of what is changing.
    std::uint64_t step() { return kernel_.step(laws_, *field_, std::exchange(awake_rows_, 0)); }

    /// Whether everything has period 1 or 2.
    [[nodiscard]] bool is_quiet() const { return field_->changed_rows == 0; }
    /// Whether any block that meets those cells has a live one, or is awake.
    [[nodiscard]] bool is_busy(Rect cells) const;
    /// The box around the blocks that have live cells, measured in cells.
    [[nodiscard]] Rect box() const;

    /// Appends the squares of 2x2 blocks that changed in the last step, and have only blank blocks
    /// around them.
    void find_lone_activity(std::vector<Rect>& found) const;
    /// The blocks of a patch of activity of any size near the edge, with only blank ones around it.
    [[nodiscard]] std::optional<Rect> lone_activity_at_edge() const;
    void read(Rect blocks, CellList& cells) const;
    [[nodiscard]] CellList cells() const;

    /// For a quiet field: calls `visit` with each group of cells that never come within two of the
    /// others. Returns false if it gave up at a group that is too large.
    template <class Visit> bool for_each_cluster(Visit visit) {
        if (!mark()) return false;
        for (std::size_t row = 0; row < field_blocks; ++row) {
            while (const auto seed = first_mark(row)) {
                if (!take_cluster(*seed)) return false;
                visit(cluster_);
            }
        }
        return true;
    }

private:
    template <class Places> bool add_places(const Places& cells, Point offset);
    [[nodiscard]] std::size_t index_of(std::size_t strip, std::size_t y) const {
        return (strip * Strips::stride) + places_[y];
    }
    /// 64 cells rightward from `x`.
    [[nodiscard]] std::uint64_t row_at(const Strips& strips, std::size_t x, std::size_t y) const;
    void erase(Strips& strips, std::size_t x, std::size_t y, std::uint64_t cells) const;

    /// Wakes the blocks of `map` and their neighbours. Returns false if any is on the edge.
    bool wake_around(const BlockMap& map, std::uint64_t rows);
    bool mark();
    /// The first mark in that row of blocks. No mark may be left above that row.
    std::optional<Point> first_mark(std::size_t row);
    /// Puts the cells of the cluster at `seed` in `cluster_`, and erases its marks.
    bool take_cluster(Point seed);

    Laws laws_;
    Kernel kernel_;
    std::array<std::uint16_t, field_side> places_{}; // Each row's index within a strip.
    std::unique_ptr<Field> field_;
    std::uint64_t awake_rows_ = 0;
    std::uint64_t used_columns_ = 0; // The blocks that may have been written since clear().
    std::size_t scanned_rows_ = 0;   // The rows above this have no marks left.
    CellList cluster_;
};

} // namespace damier::life::census
