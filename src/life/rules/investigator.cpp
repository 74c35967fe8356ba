// The Investigator suffix: states above 1 are fixed parts that act on the ordinary cells beside
// them. They only stay as they are, or alternate in pairs.

#include "core/translate.hpp"
#include "life/rules/families.hpp"
#include "life/rules/suffix.hpp"

namespace damier::life {
namespace {

constexpr StateSet killers = set_of({2, 3, 6, 7, 14, 16});
constexpr StateSet eggs = set_of({8, 9, 12, 13, 14});
/// These help a birth only with an ordinary parent.
constexpr StateSet catalysts = set_of({15, 16});
constexpr StateSet always_counted = set_of({1, 2, 4, 6, 8, 10, 12}) | catalysts;
constexpr StateSet counted_for_births = always_counted | set_of({17, 19});
constexpr StateSet counted_for_survival = always_counted | set_of({18, 20});
constexpr StateSet first_of_a_pair = set_of({6, 10, 12, 19});

int next_investigated(const SuffixedRule& rule, const Surroundings& cells) {
    const int state = cells[middle];
    if (holds_state(first_of_a_pair, state)) return state + 1;
    if (holds_state(first_of_a_pair << 1, state)) return state - 1;
    if (state > 1) return state;
    const StateSet around = rule.states_around(cells);
    if (state == 1) return (around & killers) == 0 && rule.lives(cells, counted_for_survival);
    if ((around & eggs) != 0) return 1;
    const bool lacks_parent = (around & catalysts) != 0 && !holds_state(around, 1);
    return !lacks_parent && rule.lives(cells, counted_for_births);
}

} // namespace

SharedBody investigator_rule(const RuleSpec& base) {
    // Each is the colour that Golly's manual names.
    constexpr std::array<std::uint32_t, 21> colours{
        0x101010, 0x20E020, 0x00F0F0, 0xE82020, 0xFFFFFF, 0x505050, 0xF020F0,
        0x581878, 0xF0F020, 0xC8A000, 0x20A020, 0x106010, 0xFFA000, 0xB06000,
        0x2848F0, 0xC0C0C0, 0x808080, 0xFFB0C8, 0x901070, 0x58A8A8, 0x106868};
    std::vector<StateStyle> states = numbered_states(colours.size());
    states[1].name = tr("alive");
    for (int state = 0; StateStyle & style : states) {
        style.is_alive = holds_state(counted_for_births, state);
        style.colour = rgb(colours.at(static_cast<std::size_t>(state++)));
    }
    const SuffixedRule rule(base, "Investigator");
    const auto next = [rule](const Surroundings& cells) {
        return static_cast<State>(next_investigated(rule, cells));
    };
    return make_transition_rule(rule.name, {Rule::Family::investigator}, {rule.neighbours, next},
                                std::move(states));
}

} // namespace damier::life
