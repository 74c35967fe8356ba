#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace damier::life::circuit {

/// What is known of each cell of a row from itself and its two sides. The last four are sums in
/// binary: of the sides, and of all three. They are computed once and serve three rows.
enum Signal : std::uint8_t { west, cell, east, sides_ones, sides_twos, row_ones, row_twos };
inline constexpr std::size_t signals = 7;

enum RowPlace : std::uint8_t { above, middle, below };

/// The signals of the three rows come first, and then gate i drives wire `input_wires` + i.
using Wire = std::uint16_t;
inline constexpr Wire input_wires = 3 * signals;

constexpr Wire wire_of(std::size_t row, std::size_t signal) {
    return static_cast<Wire>((row * signals) + signal);
}

/// Bit 4a + 2b + c is a gate's output for the inputs a, b and c, as in `vpternlog`.
using GateTable = std::uint8_t;
inline constexpr GateTable a_and_b = 0xC0;
inline constexpr GateTable a_or_b = 0xFC;
inline constexpr GateTable a_xor_b = 0x3C;
inline constexpr GateTable b_without_a = 0x0C;
inline constexpr GateTable parity_of_three = 0x96;
inline constexpr GateTable majority_of_three = 0xE8;
inline constexpr GateTable b_if_a_else_c = 0xCA;

/// The tables of a, b and c themselves.
inline constexpr std::array<GateTable, 3> input_tables{0xF0, 0xCC, 0xAA};

/// Whether every SIMD instruction set has this gate.
constexpr bool has_two_inputs(GateTable table) {
    return table == a_and_b || table == a_or_b || table == a_xor_b || table == b_without_a;
}

/// A gate applied to each bit of three words.
template <class Word> constexpr Word apply_gate(GateTable table, const std::array<Word, 3>& words) {
    Word result = 0;
    for (unsigned row = 0; row < 8; ++row) {
        if (((table >> row) & 1) == 0) continue;
        const auto factor = [&](unsigned i) {
            return (row & (4U >> i)) != 0 ? words[i] : ~words[i];
        };
        result |= static_cast<Word>(factor(0) & factor(1) & factor(2));
    }
    return result;
}

struct Gate {
    GateTable table;
    /// A gate of two inputs repeats the second.
    std::array<Wire, 3> inputs;
};

/// A rule as a circuit. Each gate comes after those that it reads.
struct Netlist {
    std::vector<Gate> gates;
    Wire output = 0;
    /// How many of the first gates treat the middle row and the one below alike. The next row can
    /// reuse them, by running the circuit upside down. Such a circuit must read the same signals
    /// above as below.
    std::size_t paired_gates = 0;

    /// Adds a gate, which becomes the output.
    Wire add(GateTable table, Wire a, Wire b, Wire c) {
        gates.push_back({table, {a, b, c}});
        return output = static_cast<Wire>(input_wires + gates.size() - 1);
    }
    Wire add(GateTable table, Wire a, Wire b) { return add(table, a, b, b); }

    [[nodiscard]] bool reads(Wire wire) const {
        for (const Gate& gate : gates) {
            if (gate.inputs[0] == wire || gate.inputs[1] == wire || gate.inputs[2] == wire)
                return true;
        }
        return output == wire;
    }
};

} // namespace damier::life::circuit
