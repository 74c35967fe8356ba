#include "life/compiler/portable_rule.hpp"

namespace damier::life {
namespace {

/// From a truth table to the products whose exclusive-or it is: the Moebius transform.
template <std::size_t Size> std::bitset<Size> to_products(std::bitset<Size> bits) {
    for (std::size_t factor = 1; factor < Size; factor *= 2) {
        for (std::size_t i = 0; i < Size; ++i) {
            if ((i & factor) != 0 && bits[i ^ factor]) bits.flip(i);
        }
    }
    return bits;
}

unsigned totalistic_index(unsigned cells) {
    return (2 * static_cast<unsigned>(neighbour_count(cells))) + ((cells & centre) != 0 ? 1 : 0);
}

} // namespace

PortableRule::PortableRule(const RuleTable& table) {
    std::bitset<18> outcomes;
    for (unsigned cells = 0; cells < neighbourhoods; ++cells) {
        outcomes[totalistic_index(cells)] = table[cells];
    }
    if (table !=
        make_table([&](unsigned cells) { return outcomes.test(totalistic_index(cells)); })) {
        gates = compile_gates(table);
        // Gates go through memory and the polynomial does not, so it is worth this many of them.
        constexpr std::size_t most_gates = 44;
        if (gates.gates.size() <= most_gates) return;
        kind = Kind::polynomial;
        const RuleTable terms = to_products(table);
        for (std::size_t i = 0; i < neighbourhoods; ++i) {
            if (terms[i]) coefficients[i / 4] |= static_cast<std::uint8_t>(1U << (i % 4));
        }
        return;
    }
    kind = table == conway_table() ? Kind::conway : Kind::totalistic;
    products = to_products(outcomes);
}

} // namespace damier::life
