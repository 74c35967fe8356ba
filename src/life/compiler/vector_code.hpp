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
};

constexpr std::size_t sources_of(Opcode opcode, GateTable table) {
    if (opcode != Opcode::gate) return 1;
    return has_two_inputs(table) ? 2 : 3;
}

/// A vector in memory.
struct Address {
    enum class Base : std::uint8_t { west, cells, east, to, stack };
    Base base;
    /// In vectors from the first row or the window, or from the start of the stack frame.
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

/// The code that steps one column of a band.
Block column_code(const Netlist& netlist, Isa isa);

} // namespace damier::life::circuit
