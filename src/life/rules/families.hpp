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

// These take a spelling in lower case.
SharedBody larger_than_life_rule(std::string_view text);
SharedBody margolus_rule(std::string_view text);
/// Null unless it names von Neumann's rule or one of its two variants.
SharedBody von_neumann_rule(std::string_view name);

} // namespace damier::life
