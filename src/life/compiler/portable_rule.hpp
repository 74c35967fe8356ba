#pragma once

#include "life/compiler/gate_list.hpp"

namespace damier::life {

/// A function from nine cells to one, ready for the cheapest circuit in circuit-inl.hpp that can
/// compute it. Those circuits run wherever machine code cannot.
struct PortableRule {
    enum class Kind { conway, totalistic, gates, polynomial };

    explicit PortableRule(const RuleTable& table);

    Kind kind = Kind::gates;
    /// For `totalistic`: the rule as an exclusive-or of products. Bit 0 of a product's index
    /// stands for the cell, and bits 1 to 4 for the binary digits of its count of neighbours.
    std::bitset<18> products;
    /// For `gates`.
    GateList gates;
    /// For `polynomial`: the rule as an exclusive-or over all products of its first seven cells.
    /// Each is multiplied by a function of the last two, given as the four bits of its own
    /// products.
    std::array<std::uint8_t, 128> coefficients{};
};

} // namespace damier::life
