#pragma once

#include "life/engines/circuit/gate_list.hpp"

#include <damier/world.hpp>

#include <array>
#include <cstdint>
#include <span>

namespace damier::life {

/// A function from nine cells to one, ready for the cheapest circuit that can compute it.
struct CompiledRule {
    enum class Kind { conway, totalistic, gates, polynomial };

    explicit CompiledRule(const RuleTable& table);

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

/// A world's laws in the form that every engine's kernel runs.
struct CompiledLaws {
    /// What the counter planes mean.
    enum class Counter { none, age, decay, history };

    CompiledLaws(const World& world, bool non_viable);

    /// Keeps `rules` alive, which are cached in its body.
    Rule rule;
    /// For even and odd generations. They differ only where B0 makes the background flicker, and
    /// neither has B0, since cells are stored as differences from the background.
    std::span<const CompiledRule> rules;
    bool flickers;
    Counter counter = Counter::none;
    /// For `decay`: the counter in the last state before death.
    unsigned last_count;
    int depth;
    /// If not, the plane of non-viable cells is blank, and need not be moved about.
    bool has_non_viable;

    /// Finds the cells beside a wall, for `history`.
    static const CompiledRule& any_neighbour();
};

} // namespace damier::life
