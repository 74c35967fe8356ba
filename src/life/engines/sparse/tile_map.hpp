#pragma once

#include "core/page_array.hpp"
#include "core/thread_pool.hpp"
#include "life/engines/sparse/tally.hpp"
#include "life/model/planes.hpp"

#include <functional>

namespace damier::life::sparse {

/// The tiles that exist: their cells in both phases, their neighbours, and which are awake.
class TileMap {
public:
    TileMap(int depth, std::size_t lanes, std::uint64_t memory);

    [[nodiscard]] int depth() const { return depth_; }
    [[nodiscard]] std::size_t size() const { return slots_.size(); }
    [[nodiscard]] std::size_t phase() const { return phase_; }
    /// The tiles that the next visit must compute.
    [[nodiscard]] std::span<const TileId> awake() const { return {awake_.data(), awake_count_}; }
    /// About how many they are, even when they are not listed.
    [[nodiscard]] std::size_t activity() const { return unlisted_visits_.value_or(awake_count_); }
    [[nodiscard]] Visit plan_visit(const CompiledLaws& laws, std::size_t parity, int generations);
    [[nodiscard]] std::uint8_t* changes() { return changes_.data(); }
    /// Moves to the other phase, and wakes the tiles that can see the changes().
    /// If that throws MemoryError the cells are sound, but wake_all() must precede the next visit.
    void finish_visit();
    /// Call this when the last visit in this phase says nothing about the next.
    void wake_all();

    /// Whether visit_together() may be called, and has enough work to share.
    [[nodiscard]] bool is_worth_sharing() const;
    /// Does a whole visit of the plane on all threads. Each takes some tiles, finds which of them
    /// are awake and visits those, so that nothing is left for one thread alone. Afterwards
    /// list_awake() must come before awake() or finish_visit().
    void visit_together(const Kernel& kernel, const Visit& plan, ThreadPool& pool);
    /// This must follow. MemoryError means what it does for finish_visit().
    void finish_together();
    void list_awake();

    // The next group serves the tiles that are visited without the kernel's own gathering.
    /// Moves the awake tiles whose next_area() lies within `area` to the front, and counts them.
    std::size_t put_first_within(Rect area);
    /// The cells that the tile has after the next visit.
    [[nodiscard]] Rect next_area(TileId tile) const { return area_of(slots_[tile], 1 - phase_); }
    /// The index of a row within a window or a tile's buffer.
    [[nodiscard]] std::size_t place_of(int plane, std::int64_t row) const {
        return (to_size(plane) * window_side) + row_order_[to_size(row)];
    }
    /// Adds the cells of `area` to a window, at `offset` from its corner.
    void add_to_window(Rect area, Point offset, std::uint32_t* window) const;
    struct Change {
        std::uint8_t seen; ///< Which tiles can see it, as in kernel.hpp.
        Rect cells;        ///< The box around the cells that changed.
    };
    /// Makes the middle of a stepped window, as far as it is within `clip`, the tile's next cells.
    Change keep_window(TileId tile, const std::uint32_t* window, Rect clip);
    /// Wakes the tiles whose next windows meet `area`.
    void wake_viewers(Rect area);

    void write(PlanesView cells);
    std::uint64_t population(const Kernel& kernel);
    [[nodiscard]] Rect bounds() const;
    /// Visits the tiles that meet `clip` and are not blank.
    void for_each(Rect clip, const std::function<void(PlanesView)>& visit) const;

private:
    /// The slots of the tiles that meet `area`.
    [[nodiscard]] static Rect slots_over(Rect area, std::size_t phase);
    [[nodiscard]] static Rect area_of(Point slot, std::size_t phase);
    [[nodiscard]] std::size_t word_index(TileId tile, int plane, std::int64_t row) const;
    [[nodiscard]] bool is_blank(TileId tile, std::size_t phase) const;
    [[nodiscard]] TileId find(Point slot) const;
    void enter(TileId tile);
    void rebuild_index();
    TileId create(Point slot);
    void wake(TileId tile);
    /// Every tile looks at those that it borrows from. That is the quicker way while many are
    /// awake, and it lists them in order, so that a thread's share is much the same in each visit.
    void wake_by_looking();
    void wake_those_who_see();
    /// Each tile that changed wakes its viewers, so that those asleep cost nothing.
    void wake_by_telling();
    /// Leaves awake only the visited tiles that changed. Moves those whose neighbours can see it to
    /// the front of visited_ and changes_, and returns how many they are.
    std::size_t wake_changed();
    void wake_viewers(TileId tile, unsigned change);
    void create_viewers(TileId tile, unsigned change);
    void write_tile(Point slot, PlanesView cells);
    /// Calls `visit` unless the tile is blank.
    void show(TileId tile, const std::function<void(PlanesView)>& visit) const;
    void drop_blank_tiles();

    int depth_;
    std::size_t tile_words_;
    std::uint64_t memory_;
    std::array<std::uint8_t, window_side> row_order_{};
    std::size_t phase_ = 0;

    // These four are indexed by tile, and the first two also by phase.
    std::array<PageArray<std::uint32_t>, 2> buffers_;
    std::array<PageArray<Neighbours>, 2> neighbours_;
    PageArray<Point> slots_;
    PageArray<std::uint8_t> is_awake_;

    std::vector<TileId> index_; // An open-addressed table from slot to tile.
    PageArray<TileId> awake_;   // With room for every tile.
    std::size_t awake_count_ = 0;
    PageArray<TileId> visited_;
    PageArray<std::uint8_t> changes_;   // In the order of the visit.
    PageArray<std::uint8_t> change_of_; // Indexed by tile.
    std::vector<TileId> edited_;        // Changed by write(), so two visits must redo them.
    std::array<Tally, 2> tallies_;      // One for each phase.
    std::size_t next_cleaning_ = 0;

    /// What one thread reports from visit_together().
    struct alignas(64) Report {
        std::size_t visits = 0;
        std::vector<TileId> lacking_viewers;
    };
    std::vector<Report> reports_;
    PageArray<std::uint8_t> next_change_of_;
    /// While change_of_ alone says who is awake, this is the size of the last visit.
    std::optional<std::size_t> unlisted_visits_;
};

} // namespace damier::life::sparse
