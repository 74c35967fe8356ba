#pragma once

#include "life/compiler/netlist.hpp"
#include "life/compiler/truth.hpp"

namespace damier::life::circuit {

/// Twice a node's index, plus one if it is inverted.
using Literal = unsigned;
inline constexpr Literal never = 0;
inline constexpr Literal always = 1;

constexpr unsigned node_of(Literal literal) { return literal / 2; }
constexpr bool is_inverted(Literal literal) { return literal % 2 != 0; }
constexpr Literal inverted_if(bool invert, Literal literal) { return literal ^ (invert ? 1U : 0U); }
constexpr Literal inverse(Literal literal) { return inverted_if(true, literal); }

/// A circuit in the form that is easiest to search: ANDs and XORs with free inversions, each with
/// its truth table. Node 0 is the constant, the input wires follow, and then the gates in order.
class LogicGraph {
public:
    struct Node {
        bool is_xor = false;
        Literal a = never;
        Literal b = never;
    };
    static constexpr unsigned first_gate = 1 + input_wires;

    LogicGraph();

    static constexpr Literal input(std::size_t row, std::size_t signal) {
        return 2 * (1U + wire_of(row, signal));
    }

    Literal add(Node node);
    Literal add_and(Literal a, Literal b) { return add({false, a, b}); }
    Literal add_or(Literal a, Literal b) { return inverse(add_and(inverse(a), inverse(b))); }
    Literal add_xor(Literal a, Literal b) { return add({true, a, b}); }
    /// Drops the nodes from `size` on.
    void truncate(unsigned size);

    [[nodiscard]] unsigned size() const { return static_cast<unsigned>(nodes_.size()); }
    [[nodiscard]] unsigned gates() const { return size() - first_gate; }
    [[nodiscard]] const Node& node(unsigned index) const { return nodes_[index]; }
    [[nodiscard]] const Truth& node_value(unsigned index) const { return values_[index]; }
    [[nodiscard]] Truth value(Literal literal) const {
        return values_[node_of(literal)].flipped_if(is_inverted(literal));
    }

    /// What `node` gives if its inputs' nodes have these values.
    static Truth evaluate(const Node& node, const Truth& a, const Truth& b) {
        const Truth first = a.flipped_if(is_inverted(node.a));
        const Truth second = b.flipped_if(is_inverted(node.b));
        return node.is_xor ? first ^ second : first & second;
    }

    /// Becomes the part of `other` that its output needs, once `replacement` stands for the node
    /// `replaced`. By default nothing is replaced.
    void copy_needed(const LogicGraph& other, unsigned replaced = 0, Literal replacement = never);

    /// The output must be 0 in the empty neighbourhood. No gate then needs an inverter.
    [[nodiscard]] Netlist to_netlist() const;

    Literal output = never;

private:
    std::vector<Node> nodes_;
    std::vector<Truth> values_;
};

} // namespace damier::life::circuit
