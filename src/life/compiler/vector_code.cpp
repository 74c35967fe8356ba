#include "life/compiler/vector_code.hpp"

#include <algorithm>
#include <utility>

namespace damier::life::circuit {
namespace {

/// The value of each signal of a row.
using RowValues = std::array<int, signals>;
using Base = Address::Base;

/// Writes a block. It computes all signals of each row, and leaves it to register allocation to
/// drop those that nothing reads.
class BlockWriter {
public:
    BlockWriter(const Netlist& netlist, bool has_three_inputs)
        : netlist_(netlist), has_three_inputs_(has_three_inputs),
          wires_(input_wires + netlist.gates.size()) {}

    int add(Instruction instruction) {
        instruction.result = static_cast<int>(block_.size());
        return block_.emplace_back(instruction).result;
    }
    int unary(Opcode opcode, int value) { return add({.opcode = opcode, .sources = {value}}); }
    int load(Address from) { return add({.opcode = Opcode::copy, .memory = from}); }
    void store(Address to, int value) {
        add({.opcode = Opcode::store, .sources = {value}, .memory = to});
    }

    RowValues digest(int w, int c, int e) {
        const int ones = gate(a_xor_b, w, e);
        const int twos = gate(a_and_b, w, e);
        if (has_three_inputs_) {
            // The majority follows from the parity and two of the cells. So the parity can
            // overwrite the third, and the majority one of the two, which saves copying a register.
            constexpr GateTable majority_from_parity = 0x8E;
            const int parity = gate(parity_of_three, w, c, e);
            return {w, c, e, ones, twos, parity, gate(majority_from_parity, parity, c, e)};
        }
        const int majority = gate(a_or_b, twos, gate(a_and_b, ones, c));
        return {w, c, e, ones, twos, gate(a_xor_b, ones, c), majority};
    }

    RowValues digest_in_lanes(int cells) {
        const int w = unary(Opcode::shift_left, cells);
        return digest(w, cells, unary(Opcode::shift_right, cells));
    }

    RowValues each(Opcode opcode, RowValues row) {
        for (int& value : row) value = unary(opcode, value);
        return row;
    }

    /// `row` with its lanes rotated, to be read in `place`.
    RowValues rotated(Opcode opcode, const RowValues& row, RowPlace place) {
        int reads = 0;
        for (std::size_t signal = 0; signal < signals; ++signal)
            reads += netlist_.reads(wire_of(place, signal)) ? 1 : 0;
        // A rotation takes two instructions at worst, and a new digest seven.
        return reads <= 3 ? each(opcode, row) : digest_in_lanes(unary(opcode, row[cell]));
    }

    /// Must be called for each row in turn.
    int next_generation(std::array<RowValues, 3> rows) {
        const std::size_t reused = std::exchange(reusable_, netlist_.paired_gates - reusable_);
        if (reused > 0) std::swap(rows[above], rows[below]);
        for (Wire wire = 0; wire < input_wires; ++wire)
            wires_[wire] = rows[wire / signals][wire % signals];
        for (std::size_t i = reused; i < netlist_.gates.size(); ++i) {
            const auto [a, b, c] = netlist_.gates[i].inputs;
            wires_[input_wires + i] =
                gate(netlist_.gates[i].table, wires_[a], wires_[b], wires_[c]);
        }
        return wires_[netlist_.output];
    }

    Block take() { return std::exchange(block_, {}); }

private:
    int gate(GateTable table, int a, int b, int c = 0) {
        return add({.opcode = Opcode::gate, .table = table, .sources = {a, b, c}});
    }

    const Netlist& netlist_;
    bool has_three_inputs_;
    std::vector<int> wires_;   // Each wire's value in the last row written.
    std::size_t reusable_ = 0; // How many gates that row shares with the next.
    Block block_;
};

} // namespace

Block window_code(const Netlist& netlist, Isa isa, int vectors) {
    BlockWriter writer(netlist, isa == Isa::avx512);
    const auto digest = [&](int index) {
        return writer.digest_in_lanes(writer.load({Base::cells, index}));
    };
    const RowValues last = digest(vectors - 1);
    const RowValues over = writer.rotated(Opcode::lanes_up, last, above);
    const RowValues first = digest(0);
    std::array rows{over, first, RowValues{}};
    for (int i = 1; i <= vectors; ++i) {
        rows[below] = i == vectors       ? writer.rotated(Opcode::lanes_down, first, below)
                      : i == vectors - 1 ? last
                                         : digest(i);
        writer.store({Base::to, i - 1}, writer.next_generation(rows));
        std::shift_left(rows.begin(), rows.end(), 1);
    }
    return writer.take();
}

Block column_code(const Netlist& netlist, Isa isa) {
    BlockWriter writer(netlist, isa == Isa::avx512);
    const auto digest = [&](int row) {
        const int w = writer.load({Base::west, row * band_stride});
        const int c = writer.load({Base::cells, row * band_stride});
        return writer.digest(w, c, writer.load({Base::east, row * band_stride}));
    };
    std::array rows{digest(-1), digest(0), RowValues{}};
    for (int row = 0; row < band_rows; ++row) {
        rows[below] = digest(row + 1);
        writer.store({Base::to, row * band_stride}, writer.next_generation(rows));
        std::shift_left(rows.begin(), rows.end(), 1);
    }
    return writer.take();
}

} // namespace damier::life::circuit
