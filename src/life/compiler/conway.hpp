#pragma once

#include "life/compiler/netlist.hpp"

// Conway's rule is the one that most people run, and these circuits are smaller than any that the
// search finds. Every back end takes them from here. The last gate of each is its output.

namespace damier::life::circuit {

/// The wire that a circuit's gate of that index drives.
constexpr Wire gate_wire(std::size_t gate) { return static_cast<Wire>(input_wires + gate); }

/// Seven gates serve a pair of rows, and nine more each row: 17.5 operations with the row's five.
///
/// Write the sum of the pair as p + 2P, and that of the third row as q + 2Q. All nine cells add up
/// to 3 or 4 just when P + Q + (p | q) is 2, and then to 3 if p and q differ.
inline constexpr std::size_t conway_paired_gates = 7;
inline constexpr auto conway_with_two_inputs = [] {
    std::array<Gate, 16> gates{};
    std::size_t count = 0;
    const auto add = [&](GateTable table, Wire a, Wire b) {
        gates[count] = {table, {a, b, b}};
        return gate_wire(count++);
    };
    const auto across_the_pair = [&](GateTable table, Signal signal) {
        return add(table, wire_of(middle, signal), wire_of(below, signal));
    };
    const Wire pair_ones = across_the_pair(a_xor_b, row_ones);
    const Wire carry = across_the_pair(a_and_b, row_ones);
    const Wire one_two = across_the_pair(a_xor_b, row_twos);
    const Wire both_twos = across_the_pair(a_and_b, row_twos);
    const Wire pair_twos = add(a_xor_b, one_two, carry);
    const Wire pair_fours = add(a_or_b, both_twos, add(a_and_b, one_two, carry));

    const Wire ones = wire_of(above, row_ones);
    const Wire twos = wire_of(above, row_twos);
    const Wire any_ones = add(a_or_b, pair_ones, ones);
    const Wire three = add(a_xor_b, pair_ones, ones);
    const Wire three_or_alive = add(a_or_b, three, wire_of(middle, cell));
    const Wire odd = add(a_xor_b, add(a_xor_b, twos, pair_twos), any_ones);
    const Wire two_if_even = add(a_xor_b, add(a_or_b, any_ones, twos), pair_fours);
    add(a_and_b, two_if_even, add(b_without_a, odd, three_or_alive));
    return gates;
}();

/// Seven gates count all nine cells, which makes nine operations with the row's two.
inline constexpr auto conway_with_three_inputs = [] {
    const auto down_the_rows = [](GateTable table, Signal signal) {
        return Gate{table,
                    {wire_of(above, signal), wire_of(middle, signal), wire_of(below, signal)}};
    };
    enum : Wire { ones = input_wires, carry, twos, fours, exactly_one, may_live };
    return std::array{down_the_rows(parity_of_three, row_ones),
                      down_the_rows(majority_of_three, row_ones),
                      down_the_rows(parity_of_three, row_twos),
                      down_the_rows(majority_of_three, row_twos),
                      Gate{0x16, {ones, carry, fours}},
                      Gate{0x29, {twos, fours, exactly_one}},
                      Gate{0xE0, {may_live, ones, wire_of(middle, cell)}}}; // a & (b | c)
}();

} // namespace damier::life::circuit
