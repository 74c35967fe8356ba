#pragma once

#include "life/objects/cell_list.hpp"
#include "life/rules/body.hpp"

#include <functional>
#include <span>

namespace damier::life {

/// Whether a LocalLaw can step that world. It must be the plane, and a History rule must have been
/// through without_marks().
bool has_objects(const World& world);

/// A cell of the plane, and the listed cells that it sees.
struct Vicinity {
    Point middle;
    bool is_listed; ///< Whether the middle is one of them.
    Code next;      ///< What the middle becomes.
    std::span<const std::size_t> seen;
};

/// A world's laws, as they act on lists of cells. Under B0 those are differences from the
/// background. Every `time` counts from the generation that the law was made with.
class LocalLaw {
public:
    /// `world` must satisfy has_objects().
    explicit LocalLaw(const World& world, const BigInt& generation = 0, bool non_viable = false);
    explicit LocalLaw(const Pattern& pattern);

    [[nodiscard]] const World& world() const { return world_; }
    /// Times that differ by a multiple of this are stepped alike.
    [[nodiscard]] int period() const { return body_->period; }
    [[nodiscard]] std::size_t phase_at(std::int64_t time) const {
        return to_size((time + first_phase_) & (period() - 1));
    }
    /// Cells that are further apart than this along either axis have no joint effect.
    [[nodiscard]] int reach() const;
    /// About how many times as long a step takes as under Conway's rule.
    [[nodiscard]] std::size_t cost() const;

    /// The nearest place to the top left of `box` that the rule treats as it does the origin.
    [[nodiscard]] Point corner_of(Rect box) const;
    /// Moves that corner of the cells to the origin, and returns where it was.
    Point normalise(CellList& cells) const;

    [[nodiscard]] CellList next(const CellList& cells, std::int64_t time) const;
    /// What `middle` would become if it saw only those of the cells.
    [[nodiscard]] Code outcome(Point middle, const CellList& cells,
                               std::span<const std::size_t> seen, std::int64_t time) const;

    /// Visits, in reading order, each cell that is not dead next time or that sees several cells.
    template <class Visit>
    void for_each_vicinity(const CellList& cells, std::int64_t time, Visit visit) const {
        if (!is_plain_) return sweep(cells, time, std::ref(visit));
        const RuleTable& table = tables_[phase_at(time)];
        for_each_square(cells, [&](const Square& square) {
            const bool lives = table[square.cells];
            if (!lives && square.has_one_cell()) return;
            std::array<std::size_t, 9> seen;
            std::size_t count = 0;
            square.for_each_cell([&](std::size_t index) { seen[count++] = index; });
            visit(Vicinity{square.middle, (square.cells & centre) != 0, lives ? alive_code : 0,
                           std::span(seen).first(count)});
        });
    }

private:
    /// Does the work of for_each_vicinity() under any law.
    void sweep(const CellList& cells, std::int64_t time,
               const std::function<void(const Vicinity&)>& visit) const;
    [[nodiscard]] bool sees(Point middle, const Site& cell, std::size_t phase) const;
    /// The next code of a cell, given whether the rule has it born or surviving.
    [[nodiscard]] Code after(Code own, bool lives) const;

    World world_;
    const RuleBody* body_;
    int first_phase_;
    /// Whether every cell is just alive, under a 3x3 table, so that a bit says all about it.
    bool is_plain_;
    std::array<RuleTable, 2> tables_; // Indexed by phase_at().
};

} // namespace damier::life
