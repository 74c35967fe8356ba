#include "life/formats/built_in.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <array>

namespace damier::life {
namespace {

/// A command must mean the same under every locale, so these do not come from the catalogue. A test
/// holds them to it.
constexpr auto french_names = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"balise", "beacon"},
    {"bateau", "boat"},
    {"bloc", "block"},
    {"canon-de-gosper", "gosper-gun"},
    {"clignotant", "blinker"},
    {"clignotant-en-cage", "caged-blinker"},
    {"crapaud", "toad"},
    {"dur-a-cuire", "diehard"},
    {"gland", "acorn"},
    {"huit", "figure-eight"},
    {"jardin-clos", "walled-garden"},
    {"lapins", "rabbits"},
    {"mangeur", "eater"},
    {"mangeur-1", "eater"},
    {"pain", "loaf"},
    {"pentomino-r", "r-pentomino"},
    {"planeur", "glider"},
    {"planeur-et-mur", "glider-wall"},
    {"replicateur", "replicator"},
    {"ruche", "beehive"},
    {"vaisseau-leger", "lwss"},
    {"vaisseau-lourd", "hwss"},
    {"vaisseau-moyen", "mwss"},
});

std::string plainly_spelt(std::string_view name) {
    std::string plain = to_lower(name);
    for (const auto& [from, to] :
         {std::pair{"é", "e"}, {"É", "e"}, {"à", "a"}, {"À", "a"}, {" ", "-"}})
        plain = replace_all(plain, from, to);
    return plain;
}

} // namespace

std::span<const BuiltIn> built_in_patterns() {
    static constexpr auto patterns = std::to_array<BuiltIn>({
#include "built_in_patterns.inc"
    });
    return patterns;
}

const BuiltIn* find_built_in(std::string_view name) {
    std::string wanted = plainly_spelt(name);
    for (const auto& [french, english] : french_names) {
        if (wanted == french) wanted = english;
    }
    const auto patterns = built_in_patterns();
    const auto found = std::ranges::find(patterns, wanted, &BuiltIn::name);
    return found == patterns.end() ? nullptr : &*found;
}

} // namespace damier::life
