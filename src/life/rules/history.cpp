// The History and Super suffixes: states that record where cells have been and that mark them. The
// odd states are alive. A live cell beside a wall dies. Super's first seven states are History's.

#include "core/translate.hpp"
#include "life/rules/families.hpp"
#include "life/rules/suffix.hpp"

namespace damier::life {
namespace {

enum Mark : State {
    plain = 1,
    marked = 3,
    marked_dead = 4,
    from_the_start = 5,
    wall = wall_state,
    trail_stop = 7,
    trail_stop_dead = 8,
    first_without_trail = 13,
    vanishing_label = 14,
    removable_label = 16,
    first_cycling_label = 18,
    hidden_label = 24,
};

constexpr FamilyTraits history_family{Rule::Family::history, HigherStates::marks};

constexpr StateSet own_trails = set_of({9, 11});
constexpr StateSet without_trails = odd_states >> first_without_trail << first_without_trail;

/// A newborn takes after its parents where they agree.
int inherited(StateSet parents) {
    const auto sole = [](StateSet set, StateSet among) {
        return std::has_single_bit(set) && (set & among) != 0;
    };
    const StateSet without_marked = parents & ~set_of({marked});
    const StateSet unstopped = parents & ~set_of({trail_stop});
    if (sole(parents, own_trails | without_trails)) return std::countr_zero(parents);
    if (sole(without_marked, without_trails)) return std::countr_zero(without_marked);
    if (sole(unstopped, own_trails)) return std::countr_zero(unstopped);
    return parents != 0 && (unstopped & ~without_trails) == 0 ? first_without_trail : plain;
}

int after_death(int state) {
    if (state >= first_without_trail) return 0;
    return state == from_the_start ? marked_dead : state + 1;
}

int next_of_label(int state, StateSet around) {
    const StateSet touching = odd_states | set_of({vanishing_label});
    const auto if_beside = [&](StateSet set, int next) {
        return (around & set) != 0 ? next : state;
    };
    switch (state) {
    case vanishing_label: return 0;
    case removable_label: return if_beside(touching, vanishing_label);
    case hidden_label:
        return if_beside(touching | set_of({first_cycling_label}), first_cycling_label);
    case first_cycling_label: return if_beside(set_of({22}), 22);
    case 20:
    case 22: return if_beside(set_of({state - 2}), state - 2);
    default: return state;
    }
}

int next_marked(const SuffixedRule& rule, const Surroundings& cells) {
    const int state = cells[middle];
    const StateSet around = rule.states_around(cells);
    const bool is_alive = state % 2 == 1;
    if (holds_state(around, wall)) {
        if (state == trail_stop || state == trail_stop_dead || state >= first_without_trail)
            return 0;
        if (is_alive) return after_death(state);
    }
    if (!rule.lives(cells, odd_states))
        return is_alive ? after_death(state) : next_of_label(state, around);
    if (is_alive || state == wall) return state;
    if (state == marked_dead || state == trail_stop_dead) return state - 1;
    return inherited(around & odd_states);
}

Transition marking(const SuffixedRule& rule) {
    return {rule.neighbours, [rule](const Surroundings& cells) {
                return static_cast<State>(next_marked(rule, cells));
            }};
}

/// History's states, in their customary colours.
std::vector<StateStyle> history_states() {
    return {{tr("dead"), false, 0, rgb(0x101010)},
            {tr("alive"), true, 0, rgb(0x00FF00)},
            {tr("once alive"), false, 0, rgb(0x000080)},
            {tr("marked alive"), true, 0, rgb(0xD8FFD8)},
            {tr("marked dead"), false, 0, rgb(0xFF0000)},
            {tr("alive from the start"), true, 0, rgb(0xFFFF00)},
            {tr("wall"), false, 0, rgb(0x606060)}};
}

} // namespace

bool delays_births_beside_walls(int state) {
    return state == trail_stop_dead || (state >= vanishing_label && state % 2 == 0);
}

SharedBody walled_rule(const RuleSpec& base) {
    const SuffixedRule rule(base, "Walls");
    const auto next = [rule](const Surroundings& cells) {
        return static_cast<State>(unmarked(next_marked(rule, cells)));
    };
    return make_transition_rule(rule.name, history_family, {rule.neighbours, next},
                                history_states());
}

SharedBody history_rule(const RuleSpec& base) {
    const SuffixedRule rule(base, "History");
    // The circuits know only walls that act on all eight neighbours.
    if (rule.neighbours == moore)
        return make_table_rule(rule.name, history_family, rule.table, history_states());
    return make_transition_rule(rule.name, history_family, marking(rule), history_states());
}

SharedBody super_rule(const RuleSpec& base) {
    // Each is the colour that Golly's manual names.
    constexpr std::array<std::uint32_t, 26> colours{
        0x101010, 0x20E020, 0x1830B8, 0xFFC8F0, 0xE82020, 0xF0F020, 0x707070, 0xFF60B0, 0x8820A0,
        0x58B8FF, 0x486088, 0x40E0D0, 0x187868, 0xFFFFFF, 0xFF6347, 0xFA8072, 0xD07088, 0xFFA000,
        0xF5DEB3, 0x00FFFF, 0xC0C0C0, 0xB8F040, 0xFFB6C1, 0x00FF80, 0x202020, 0xFF0080};
    std::vector<StateStyle> states = history_states();
    for (int state = trail_stop; state < std::ssize(colours); ++state) {
        const bool is_alive = state % 2 == 1;
        states.push_back({is_alive ? tr("alive {}", state) : tr("dead {}", state), is_alive});
    }
    for (std::size_t state = 0; state < colours.size(); ++state)
        states[state].colour = rgb(colours[state]);
    const SuffixedRule rule(base, "Super");
    return make_transition_rule(rule.name, {Rule::Family::super, HigherStates::marks},
                                marking(rule), std::move(states));
}

} // namespace damier::life
