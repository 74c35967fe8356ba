#pragma once

#include "life/rules/neighbourhood.hpp"

#include <optional>
#include <string>

namespace damier::life {

struct RuleSpec {
    RuleTable table;
    int states = 2;
    unsigned neighbours = moore;  ///< The neighbourhood that the spelling named.
    std::optional<int> wolfram{}; ///< Its number, if it was spelled as a one-dimensional rule.
};

/// Reads birth and survival lists, a MAP or a Wolfram number. Throws Error with the cause alone.
RuleSpec read_rule(std::string_view text);

/// The plainest spelling that Golly reads as this rule.
std::string spell_rule(const RuleSpec& rule);

} // namespace damier::life
