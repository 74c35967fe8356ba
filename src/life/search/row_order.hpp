#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace damier::life::searching {

/// The cells of a row, a bit each, from the left edge or else from the axis of symmetry.
using RowBits = std::uint16_t;

/// Lays the rows of all the phases of a ship that heads up in one sequence, from its front to its
/// back. A row comes one period after the row above it, and a little before the row that it becomes
/// in the next generation. So each row is decided soon after those that constrain it.
class RowOrder {
public:
    /// The facts that hold for every place with the same remainder by the period.
    struct Slot {
        int generation;
        std::size_t later;  ///< The same row of the next generation is this many places on.
        std::size_t before; ///< The same row of the last generation is this many places back.
    };

    /// The ship moves `shift` rows in `period` generations. With `flickers`, odd generations have
    /// another law.
    RowOrder(int shift, int period, bool flickers);

    [[nodiscard]] std::size_t period() const { return period_; }
    [[nodiscard]] const Slot& slot(std::size_t place) const { return slots_[place % period_]; }
    [[nodiscard]] bool is_at_light_speed() const { return is_at_light_speed_; }
    /// What can follow depends on only this many rows, so as many empty ones end a ship.
    [[nodiscard]] std::size_t window() const { return (is_at_light_speed_ ? 3 : 2) * period_; }
    /// Whether the same rows mean the same at any place.
    [[nodiscard]] bool are_slots_alike() const { return group_ == 1 && !flickers_; }
    /// Up to its phase, every ship has its first cell in one of this many places.
    [[nodiscard]] std::size_t starts() const { return flickers_ ? period_ : 1; }

    /// The shorter periods that a ship of this speed might have, as a bit each.
    [[nodiscard]] unsigned subperiods() const { return (1U << repeats_.size()) - 1; }
    /// The subperiods that the last of `rows` rules out.
    [[nodiscard]] unsigned subperiods_broken(std::span<const RowBits> rows) const;

private:
    std::size_t period_;
    std::size_t group_; // This many places in a row are equally far from the front.
    bool flickers_;
    bool is_at_light_speed_;
    std::vector<Slot> slots_;
    std::vector<std::size_t> repeats_; // Under a subperiod, a group repeats after this many places.
};

} // namespace damier::life::searching
