#include "life/compiler/logic_graph.hpp"

namespace damier::life::circuit {
namespace {

std::vector<Truth> values_before_gates() {
    std::vector<Truth> values(1);
    for (unsigned row = 0; row < 3; ++row) {
        const auto column = [row](unsigned x) {
            return Truth::of(
                [=](unsigned cells) { return (cells & (256U >> (3 * row + x))) != 0; });
        };
        const Truth w = column(0);
        const Truth c = column(1);
        const Truth e = column(2);
        values.insert(values.end(), {w, c, e, w ^ e, w & e, w ^ e ^ c, (w & e) | ((w ^ e) & c)});
    }
    return values;
}

} // namespace

LogicGraph::LogicGraph() : nodes_(first_gate) {
    static const std::vector<Truth> start = values_before_gates();
    values_ = start;
}

Literal LogicGraph::add(Node node) {
    if (node.a > node.b) std::swap(node.a, node.b);
    if (node_of(node.a) == 0) {
        if (node.is_xor) return node.a ^ node.b;
        return node.a == always ? node.b : never;
    }
    values_.push_back(evaluate(node, values_[node_of(node.a)], values_[node_of(node.b)]));
    nodes_.push_back(node);
    return 2 * (size() - 1);
}

void LogicGraph::truncate(unsigned size) {
    nodes_.resize(size);
    values_.resize(size);
}

void LogicGraph::copy_needed(const LogicGraph& other, unsigned replaced, Literal replacement) {
    truncate(first_gate);
    constexpr Literal unseen = ~0U;
    std::vector<Literal> copies(other.size(), unseen);
    for (unsigned i = 0; i < first_gate; ++i) copies[i] = 2 * i;
    const auto copy = [&](const auto& self, Literal literal) -> Literal {
        const unsigned index = node_of(literal);
        if (copies[index] == unseen && index == replaced) copies[index] = self(self, replacement);
        if (copies[index] == unseen) {
            // The later input tends to be the deeper, and computing it first needs fewer registers.
            const Node& node = other.nodes_[index];
            const Literal b = self(self, node.b);
            copies[index] = add({node.is_xor, self(self, node.a), b});
        }
        return inverted_if(is_inverted(literal), copies[index]);
    };
    output = copy(copy, other.output);
}

// Each wire carries its node or the inverse, whichever is 0 in the empty neighbourhood.
Netlist LogicGraph::to_netlist() const {
    const auto wire = [](Literal literal) { return static_cast<Wire>(node_of(literal) - 1); };
    const auto inverts_wire = [&](Literal literal) { return (value(literal).words[0] & 1) != 0; };
    Netlist netlist;
    if (output == never) {
        netlist.add(a_xor_b, wire_of(middle, cell), wire_of(middle, cell));
        return netlist;
    }
    for (unsigned i = first_gate; i < size(); ++i) {
        auto [is_xor, a, b] = nodes_[i];
        if (inverts_wire(b)) std::swap(a, b);
        const GateTable table = is_xor            ? a_xor_b
                                : inverts_wire(b) ? a_or_b
                                : inverts_wire(a) ? b_without_a
                                                  : a_and_b;
        netlist.add(table, wire(a), wire(b));
    }
    netlist.output = wire(output);
    return netlist;
}

} // namespace damier::life::circuit
