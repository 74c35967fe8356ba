#include "life/compiler/gate_list.hpp"

#include <algorithm>
#include <numeric>

namespace damier::life {
namespace {

using Order = std::vector<std::uint8_t>;

GateList build(const RuleTable& table, const Order& order) {
    // The wire that gives the outcome, for each value of the cells not yet used.
    std::array<std::uint8_t, neighbourhoods> wires{};
    for (unsigned cells = 0; cells < neighbourhoods; ++cells) wires[cells] = table[cells] ? 1 : 0;

    GateList list;
    unsigned used = 0;
    for (std::size_t layer = 0; layer < order.size(); ++layer) {
        const unsigned cell = 256U >> order[layer];
        const std::ptrdiff_t first = std::ssize(list.gates);
        used |= cell;
        for (unsigned cells = 0; cells < neighbourhoods; ++cells) {
            if ((cells & used) != 0 || wires[cells] == wires[cells | cell]) continue;
            const GateList::Gate gate{wires[cells], wires[cells | cell]};
            const auto twin = std::find(list.gates.begin() + first, list.gates.end(), gate);
            wires[cells] = static_cast<std::uint8_t>(2 + (twin - list.gates.begin()));
            if (twin == list.gates.end()) list.gates.push_back(gate);
        }
        list.layers[layer] = {order[layer],
                              static_cast<std::uint8_t>(std::ssize(list.gates) - first)};
    }
    list.output = wires[0];
    return list;
}

} // namespace

// Sifting: try each cell at every position, for as long as that helps.
GateList compile_gates(const RuleTable& table) {
    Order order(9);
    std::iota(order.begin(), order.end(), std::uint8_t{0});
    GateList best = build(table, order);
    for (bool improved = true; improved;) {
        improved = false;
        for (std::uint8_t cell = 0; cell < 9; ++cell) {
            for (std::ptrdiff_t position = 0; position < 9; ++position) {
                Order trial = order;
                std::erase(trial, cell);
                trial.insert(trial.begin() + position, cell);
                GateList list = build(table, trial);
                if (list.gates.size() >= best.gates.size()) continue;
                best = std::move(list);
                order = std::move(trial);
                improved = true;
            }
        }
    }
    return best;
}

} // namespace damier::life
