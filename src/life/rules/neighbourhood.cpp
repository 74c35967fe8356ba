#include "life/rules/neighbourhood.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace damier::life {
namespace {

/// Neighbours clockwise from the north.
constexpr std::array<unsigned, 8> ring{128, 64, 8, 1, 2, 4, 32, 256};

/// Each letter with one of its arrangements, as positions on the ring.
constexpr std::string_view arrangements =
    "c1 e0 a01 c13 e02 i04 k03 n15 a012 c135 e024 i017 j016 k025 n013 q015 r014 y035 "
    "a0123 c1357 e0246 i0134 j0146 k0136 n0137 q0125 r0124 t0147 w0156 y0135 z0145";

std::array<char, neighbourhoods> classify() {
    std::array<char, neighbourhoods> letters{};
    for (const std::string_view arrangement : split_words(arrangements)) {
        for (unsigned symmetry = 0; symmetry < 8; ++symmetry) {
            unsigned cells = 0;
            for (const char digit : arrangement.substr(1)) {
                const auto position = static_cast<unsigned>(digit - '0');
                const unsigned mirrored = symmetry % 2 == 0 ? position : 8 - position;
                cells |= ring[(mirrored + (symmetry & 6)) % 8];
            }
            letters[cells] = arrangement.front();
            if (neighbour_count(cells) < 4) letters[cells ^ moore] = arrangement.front();
        }
    }
    return letters;
}

} // namespace

const RuleTable& conway_table() {
    static const RuleTable table = make_table([](unsigned cells) {
        const int count = neighbour_count(cells);
        return count == 3 || (count == 2 && (cells & centre) != 0);
    });
    return table;
}

bool is_totalistic(const RuleTable& table) {
    // Compares each neighbourhood with the one that has as many neighbours in the first places of
    // the ring.
    return table == make_table([&](unsigned cells) {
               return table[std::accumulate(ring.begin(), ring.begin() + neighbour_count(cells),
                                            cells & centre)];
           });
}

std::string_view hensel_letters(int count) {
    constexpr std::array<std::string_view, 5> letters{"", "ce", "aceikn", "aceijknqry",
                                                      "aceijknqrtwyz"};
    return letters.at(static_cast<std::size_t>(std::min(count, 8 - count)));
}

char hensel_letter(unsigned neighbourhood) {
    static const auto letters = classify();
    return letters[neighbourhood & moore];
}

std::string_view hexagonal_letters(int count) { return count >= 2 && count <= 4 ? "mop" : ""; }

char hexagonal_letter(unsigned neighbourhood) {
    constexpr std::array<unsigned, 6> sides{128, 8, 1, 2, 32, 256};
    if (neighbour_count(neighbourhood, hexagonal) > 3) neighbourhood = ~neighbourhood;
    const auto pairs_apart = [&](std::size_t distance) {
        int pairs = 0;
        for (std::size_t side = 0; side < sides.size(); ++side) {
            const unsigned pair = sides[side] | sides[(side + distance) % sides.size()];
            pairs += (neighbourhood & pair) == pair ? 1 : 0;
        }
        return pairs;
    };
    const int count = neighbour_count(neighbourhood, hexagonal);
    if (pairs_apart(1) == count - 1) return 'o';
    return pairs_apart(count == 2 ? 3 : 2) == count ? 'p' : 'm';
}

} // namespace damier::life
