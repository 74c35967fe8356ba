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

/// Six gates make eight operations with the row's two.
///
/// The cells above and the two at the sides add up to `ones` + 2 * (`carry` + the twos above). The
/// middle row's sums stand in for the sides, which then need no registers: where the sides are
/// equal, they are that row's twos. A search through the last four gates' tables found the rest.
inline constexpr auto conway_with_three_inputs = [] {
    constexpr Wire alive = wire_of(middle, cell);
    constexpr Wire ones_above = wire_of(above, row_ones);
    constexpr Wire twos_below = wire_of(below, row_twos);
    enum : Wire { ones = input_wires, carry, suits_one_two, one_two, may_have_none };
    return std::array{Gate{parity_of_three, {ones_above, wire_of(middle, row_ones), alive}},
                      Gate{0x8E, {ones, ones_above, wire_of(middle, row_twos)}},
                      Gate{0x3E, {wire_of(below, row_ones), ones, alive}},
                      Gate{0x16, {wire_of(above, row_twos), twos_below, carry}},
                      Gate{0x10, {alive, twos_below, carry}},
                      Gate{0xC2, {suits_one_two, one_two, may_have_none}}};
}();

} // namespace damier::life::circuit
