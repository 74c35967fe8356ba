#include "life/compiler/three_inputs.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <random>

namespace damier::life::circuit {
namespace {

/// Merges the gate `source`, which drives `wire`, into `reader`, if three inputs are enough.
std::optional<Gate> absorbed(const Gate& reader, Wire wire, const Gate& source) {
    Gate merged{};
    std::size_t count = 0;
    const auto table_of = [&](Wire input) {
        std::size_t place = 0;
        while (place < std::min<std::size_t>(count, 3) && merged.inputs[place] != input) ++place;
        count = std::max(count, place + 1);
        if (place == 3) return GateTable{0};
        merged.inputs[place] = input;
        return input_tables[place];
    };
    std::array<GateTable, 3> tables{};
    std::ranges::transform(source.inputs, tables.begin(), table_of);
    const GateTable inner = apply_gate(source.table, tables);
    std::ranges::transform(reader.inputs, tables.begin(),
                           [&](Wire input) { return input == wire ? inner : table_of(input); });
    if (count > 3) return std::nullopt;
    merged.table = apply_gate(reader.table, tables);
    for (; count < 3; ++count) merged.inputs[count] = merged.inputs[count - 1];
    return merged;
}

/// Moves gate `index` into all its readers, or else changes nothing.
bool dissolve(std::vector<std::optional<Gate>>& gates, std::size_t index) {
    const auto wire = static_cast<Wire>(input_wires + index);
    for (const bool commit : {false, true}) {
        for (std::size_t i = index + 1; i < gates.size(); ++i) {
            if (!gates[i] || std::ranges::count(gates[i]->inputs, wire) == 0) continue;
            const std::optional<Gate> merged = absorbed(*gates[i], wire, *gates[index]);
            if (!merged) return false;
            if (commit) gates[i] = merged;
        }
    }
    gates[index].reset();
    return true;
}

Netlist merge_in_order(const Netlist& netlist, const std::vector<std::size_t>& order) {
    std::vector<std::optional<Gate>> gates(netlist.gates.begin(), netlist.gates.end());
    for (bool changed = true; changed;) {
        changed = false;
        for (const std::size_t index : order) {
            if (gates[index] && input_wires + index != netlist.output)
                changed |= dissolve(gates, index);
        }
    }
    Netlist merged;
    std::vector<Wire> renamed(input_wires + gates.size());
    std::iota(renamed.begin(), renamed.end(), Wire{0});
    for (std::size_t i = 0; i < gates.size(); ++i) {
        if (!gates[i]) continue;
        const auto [a, b, c] = gates[i]->inputs;
        renamed[input_wires + i] = merged.add(gates[i]->table, renamed[a], renamed[b], renamed[c]);
    }
    merged.output = renamed[netlist.output];
    return merged;
}

} // namespace

// One merge can rule out another, so several orders are tried.
Netlist merge_into_three_inputs(const Netlist& netlist) {
    constexpr int orders = 16; // About a millisecond for the largest circuits.
    std::vector<std::size_t> order(netlist.gates.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::minstd_rand random;
    Netlist best = netlist;
    for (int i = 0; i < orders; ++i) {
        Netlist merged = merge_in_order(netlist, order);
        if (merged.gates.size() < best.gates.size()) best = std::move(merged);
        std::ranges::shuffle(order, random);
    }
    return best;
}

} // namespace damier::life::circuit
