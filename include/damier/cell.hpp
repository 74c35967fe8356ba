#pragma once

#include <cstdint>

// An attribute takes only a literal.
#define DAMIER_CHANGES_A_COPY                                                                      \
    "this changes a temporary copy; write Cell cell = grid.at(row, column), change cell, and "     \
    "then "                                                                                        \
    "write grid.set_at(row, column, cell)"

namespace damier {

/// One cell of a Life world: a state, an age, and whether anything can live there.
class Cell {
public:
    /// With ageing on, a cell of this age dies in the next step.
    static constexpr int max_age = 8;

    /// A dead cell.
    constexpr Cell() = default;
    /// A dead cell.
    static constexpr Cell dead() { return {}; }
    /// A cell in state 1. Throws Error unless `age` is from 1 to max_age.
    static Cell alive(int age = 1);
    /// A cell in any state of a multi-state rule. Throws Error unless `state` is from 0 to 255.
    static Cell in_state(int state);
    /// A cell that is never alive and counts as a dead neighbour.
    static constexpr Cell non_viable() { return {0, 0, false}; }

    /// 0 for dead or non-viable, 1 for alive, and more under multi-state rules.
    [[nodiscard]] constexpr int state() const { return state_; }
    /// Whether the state is 1.
    [[nodiscard]] constexpr bool is_alive() const { return state_ == 1; }
    /// The age: from 1 for a cell in state 1 (always 1 without ageing), and 0 for any other.
    [[nodiscard]] constexpr int age() const { return age_; }
    /// Whether a cell can be born here.
    [[nodiscard]] constexpr bool is_viable() const { return viable_; }

    /// Gives birth at age 1, or kills. A live cell keeps its age, and a non-viable one stays so.
    void set_alive(bool alive) &;
    /// Makes it alive at that age, or dead for 0; a non-viable cell stays so. Throws Error unless
    /// `age` is from 0 to max_age.
    void set_age(int age) &;
    /// A cell made non-viable dies, and one made viable again is dead.
    void set_viable(bool viable) &;

    /// Warns that set_alive() on a temporary, such as `grid.at(row, column)`, would be lost.
    [[deprecated(DAMIER_CHANGES_A_COPY)]] void set_alive(bool alive) && { set_alive(alive); }
    /// Warns that set_age() on a temporary would be lost.
    [[deprecated(DAMIER_CHANGES_A_COPY)]] void set_age(int age) && { set_age(age); }
    /// Warns that set_viable() on a temporary would be lost.
    [[deprecated(DAMIER_CHANGES_A_COPY)]] void set_viable(bool viable) && { set_viable(viable); }

    /// Compares state, age and viability.
    friend bool operator==(const Cell&, const Cell&) = default;

private:
    constexpr Cell(std::uint8_t state, std::uint8_t age, bool viable)
        : state_(state), age_(age), viable_(viable) {}

    std::uint8_t state_ = 0;
    std::uint8_t age_ = 0;
    bool viable_ = true;
};

} // namespace damier

#undef DAMIER_CHANGES_A_COPY
