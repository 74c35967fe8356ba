#pragma once

#include <damier/cell.hpp>

#include <algorithm>
#include <bit>

// Everywhere that cells are stored, bit k of a cell's code is in plane k:
//
//   plane 0       the cell is in state 1
//   plane 1       the cell is non-viable
//   planes 2-9    a counter: age - 1 in state 1, and otherwise state - 1
//
// Planes past a store's depth are zero, so plain Life takes one bit a cell.

namespace damier::life {

using Code = unsigned;

inline constexpr int alive_plane = 0;
inline constexpr int blocked_plane = 1;
inline constexpr int counter_plane = 2;
inline constexpr int max_depth = 10;

inline constexpr Code alive_code = 1U << alive_plane;
inline constexpr Code blocked_code = 1U << blocked_plane;

constexpr Code code_of_state(int state) {
    return static_cast<Code>(state < 2 ? state : (state - 1) << counter_plane);
}

constexpr Code code_of_age(int age) {
    return alive_code | static_cast<Code>((age - 1) << counter_plane);
}

constexpr int state_of(Code code) {
    const auto counter = static_cast<int>(code >> counter_plane);
    if ((code & alive_code) != 0) return 1;
    return counter == 0 ? 0 : counter + 1;
}

/// How many planes it takes to store `code`.
constexpr int depth_for(Code code) { return std::max(1, 32 - std::countl_zero(code)); }

constexpr Code encode(Cell cell) {
    if (!cell.is_viable()) return blocked_code;
    return cell.is_alive() ? code_of_age(cell.age()) : code_of_state(cell.state());
}

inline Cell decode(Code code) {
    if (code == 0) return {};
    if (code == blocked_code) return Cell::non_viable();
    if ((code & alive_code) != 0) return Cell::alive(static_cast<int>(code >> counter_plane) + 1);
    return Cell::in_state(state_of(code));
}

} // namespace damier::life
