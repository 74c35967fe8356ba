#pragma once

#include "life/rules/body.hpp"
#include "life/rules/notation.hpp"

// Each family of rules is one file, which makes its bodies. formula.cpp chooses among them.
// They throw Error with the cause alone.

namespace damier::life {

SharedBody two_state_rule(const RuleSpec& spec);
SharedBody generations_rule(const RuleSpec& spec);

// Each of these adds states to the two-state rule `base`.
SharedBody history_rule(const RuleSpec& base);
SharedBody super_rule(const RuleSpec& base);
SharedBody investigator_rule(const RuleSpec& base);

// A wall is the one mark of a History or Super rule that acts on live cells.
inline constexpr int wall_state = 6;
/// What is left of a state without its trail or label: 0, 1 or the wall.
constexpr int unmarked(int state) { return state == wall_state ? state : state % 2; }
/// Whether a cell in that state, beside a wall, misses a birth that a dead cell would have.
bool delays_births_beside_walls(int state);
/// The History rule for unmarked states, which leaves no trail.
SharedBody walled_rule(const RuleSpec& base);

// These two take a spelling in lower case.
SharedBody larger_than_life_rule(std::string_view text);
SharedBody margolus_rule(std::string_view text);
/// Returns null unless `name` is von Neumann's rule or one of its two variants.
SharedBody von_neumann_rule(std::string_view name);

} // namespace damier::life
