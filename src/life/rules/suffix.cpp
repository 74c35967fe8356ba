#include "life/rules/suffix.hpp"

#include "core/translate.hpp"

#include <damier/error.hpp>

namespace damier::life {

SuffixedRule::SuffixedRule(const RuleSpec& base, std::string_view suffix) : table(base.table) {
    constexpr unsigned full = neighbourhoods - 1;
    if (base.states > 2 || base.wolfram || (table[0] && !table[full])) {
        throw Error(
            tr("{} follows a two-state 3x3 rule whose background does not flicker", suffix));
    }
    const std::string spelling = spell_rule(base);
    // A MAP is always spelled with eight neighbours, and must mean the same once it is saved.
    neighbours = read_rule(spelling).neighbours;
    name = (table == conway_table() ? "Life" : spelling) + std::string(suffix);
    if (table[0]) table = make_table([&](unsigned cells) { return !base.table[cells ^ full]; });
}

StateSet SuffixedRule::states_around(const Surroundings& cells) const {
    StateSet around = 0;
    for (std::size_t place = 0; place < cells.size(); ++place) {
        if ((neighbours & bit_of(place)) != 0) around |= 1U << cells[place];
    }
    return around;
}

bool SuffixedRule::lives(const Surroundings& cells, StateSet counted) const {
    unsigned live = 0;
    for (const State state : cells) live = (2 * live) + (holds_state(counted, state) ? 1 : 0);
    return table[live];
}

} // namespace damier::life
