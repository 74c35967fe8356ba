#pragma once

#include "life/compiler/netlist.hpp"
#include "life/compiler/routine.hpp"

#include <optional>

namespace damier::life::circuit {

enum class Opcode : std::uint8_t {
    copy, ///< From a register or from memory.
    store,
    gate,
    shift_left, ///< By one bit, within each lane.
    shift_right,
    lanes_up, ///< Lane i takes the value of lane i - 1, around the ends.
    lanes_down,
    next_row, ///< Moves down a column.
};

constexpr std::size_t sources_of(Opcode opcode, GateTable table) {
    if (opcode == Opcode::gate) return has_two_inputs(table) ? 2 : 3;
    return opcode == Opcode::next_row ? 0 : 1;
}

/// A vector in memory.
struct Address {
    enum class Base : std::uint8_t { west, cells, east, to, stack };
    Base base;
    /// In vectors from the current row or window, or from the start of the stack frame.
    int index = 0;
};

struct Instruction {
    Opcode opcode;
    GateTable table = 0;
    int result = 0;
    std::array<int, 3> sources{};
    /// Where a store goes. For other instructions it replaces the last source.
    std::optional<Address> memory{};
};

/// Code without branches. Until it is given registers, instruction i makes value i, and only
/// copies and stores touch memory.
using Block = std::vector<Instruction>;

/// The code that steps one whole window.
Block window_code(const Netlist& netlist, Isa isa, int vectors);

/// The parts of a column, which pass rows to each other in the stack frame.
struct ColumnCode {
    Block last_row;  ///< Run on the last row, to find what lies above the first.
    Block first_row; ///< Run on the first row.
    /// Steps `rows_per_turn` rows. It reads one row ahead, so `to` must point one row early.
    Block turn;
    Block last_turn;
    /// How many vectors of the frame the blocks use.
    static constexpr int frame = 3 * signals;

    std::array<Block*, 4> blocks() { return {&last_row, &first_row, &turn, &last_turn}; }
};

ColumnCode column_code(const Netlist& netlist, Isa isa);

} // namespace damier::life::circuit
