#pragma once

#include "life/rules/neighbourhood.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace damier::life {

/// Any function of nine cells as a circuit of two-way selectors: a reduced binary decision
/// diagram, read from the bottom. Wires 0 and 1 are constants, and gate i drives wire i + 2.
struct GateList {
    /// A diagram of nine variables has at most 2 + 12 + 64 + 32 + 16 + 8 + 4 + 2 + 1 nodes.
    static constexpr std::size_t max_wires = 2 + 141;

    struct Gate {
        std::uint8_t if_dead;
        std::uint8_t if_alive;
        friend bool operator==(const Gate&, const Gate&) = default;
    };

    /// A run of gates that one cell switches.
    struct Layer {
        std::uint8_t cell; ///< From 0 at the top left to 8, in reading order.
        std::uint8_t gates;
    };

    std::array<Layer, 9> layers{};
    std::vector<Gate> gates;
    std::uint8_t output = 0;
};

/// Searches for the order of cells that needs the fewest gates.
GateList compile_gates(const RuleTable& table);

} // namespace damier::life
