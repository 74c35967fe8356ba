#pragma once

#include "life/rules/neighbourhood.hpp"

#include <string>

namespace damier::life {

struct RuleSpec {
    RuleTable table;
    int states = 2;
    unsigned neighbours = moore; ///< The neighbourhood that the spelling named.
};

/// Reads birth and survival lists, or a MAP. Throws Error with the cause alone.
RuleSpec read_rule(std::string_view text);

/// The plainest spelling that Golly reads as this rule.
std::string spell_rule(const RuleSpec& rule);

} // namespace damier::life
