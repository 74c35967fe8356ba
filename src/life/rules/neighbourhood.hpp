#pragma once

#include <bit>
#include <bitset>
#include <string_view>

// A neighbourhood is nine bits, in reading order from the highest:
//
//   256 128  64
//    32  16   8
//     4   2   1

namespace damier::life {

inline constexpr unsigned neighbourhoods = 512;
inline constexpr unsigned centre = 16;

// The cells that count as neighbours.
inline constexpr unsigned moore = 0b111'101'111;
inline constexpr unsigned hexagonal = 0b110'101'011;
inline constexpr unsigned von_neumann = 0b010'101'010;

/// For each neighbourhood, whether its centre lives in the next generation.
using RuleTable = std::bitset<neighbourhoods>;

constexpr int neighbour_count(unsigned neighbourhood, unsigned neighbours = moore) {
    return std::popcount(neighbourhood & neighbours);
}

template <class Predicate> RuleTable make_table(Predicate lives) {
    RuleTable table;
    for (unsigned cells = 0; cells < neighbourhoods; ++cells) table[cells] = lives(cells);
    return table;
}

/// B3/S23.
const RuleTable& conway_table();

/// Whether only the centre and the count of its eight neighbours matter, as in a B/S rule.
bool is_totalistic(const RuleTable& table);

/// The letters of Hensel notation for a count of neighbours, in alphabetical order.
std::string_view hensel_letters(int count);

/// The letter of a neighbourhood's arrangement, or 0 for counts 0 and 8, which have none.
char hensel_letter(unsigned neighbourhood);

/// The letters for six neighbours: o for those side by side, p for those spread evenly, and m for
/// the rest. An arrangement of four is named after the two that are missing.
std::string_view hexagonal_letters(int count);
char hexagonal_letter(unsigned neighbourhood);

} // namespace damier::life
