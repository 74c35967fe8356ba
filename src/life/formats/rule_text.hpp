#pragma once

#include "life/rules/search.hpp"

#include <optional>
#include <string_view>

// Finds the rule in a line of a file's heading. Each result is a view into its argument.

namespace damier::life {

/// Whether it is a rule that damier runs, with any grid suffix.
bool is_known_rule(std::string_view text, const RuleSearch& rules);

/// The rule that `text` starts with: all of it if that is one, such as `B3 / S23`, and otherwise
/// its first word, as in Golly.
std::string_view leading_rule(std::string_view text, const RuleSearch& rules);

/// What follows the marker of a line such as `#RB36/S23`, unless it is a comment such as `#Remark`.
std::optional<std::string_view> rule_after_marker(std::string_view line, const RuleSearch& rules);

} // namespace damier::life
