#pragma once

#include "life/rules/laws.hpp"
#include "life/rules/notation.hpp"

// What the History, Super and Investigator suffixes share.

namespace damier::life {

/// A set of states below 32.
using StateSet = std::uint32_t;

constexpr StateSet set_of(std::initializer_list<int> states) {
    StateSet set = 0;
    for (const int state : states) set |= 1U << state;
    return set;
}

constexpr bool holds_state(StateSet set, int state) { return ((set >> state) & 1) != 0; }

inline constexpr StateSet odd_states = 0xAAAAAAAA;

/// The two-state rule before a suffix.
class SuffixedRule {
public:
    /// Throws Error unless the rule can take a suffix.
    SuffixedRule(const RuleSpec& base, std::string_view suffix);

    [[nodiscard]] StateSet states_around(const Surroundings& cells) const;
    /// What the rule says of the middle cell, if those in `counted` are the live ones.
    [[nodiscard]] bool lives(const Surroundings& cells, StateSet counted) const;

    std::string name; ///< The rule's name, with the suffix.
    /// Under B0, this table acts on differences from the background.
    RuleTable table;
    unsigned neighbours;
};

} // namespace damier::life
