#pragma once

#include "life/rules/body.hpp"
#include "life/rules/notation.hpp"

// Each family of rules is one file, which makes its bodies. Rule::parse() chooses among them.

namespace damier::life {

std::shared_ptr<const RuleBody> two_state_rule(const RuleSpec& spec);
/// Throws Error with the cause alone.
std::shared_ptr<const RuleBody> generations_rule(const RuleSpec& spec);
/// Of the two-state rule `base`. Throws Error with the cause alone.
std::shared_ptr<const RuleBody> history_rule(const RuleSpec& base);

} // namespace damier::life
