#pragma once

#include <damier/search.hpp>

namespace damier::cli {

std::string answer_as_json(const search::Answer& answer, bool is_for_parents, double seconds);
std::string answer_as_text(const search::Answer& answer, bool is_fewest);
std::string describe_partial(const Pattern& partial);

/// One pattern that has every find, in a row from the first, which stays where it is.
Pattern side_by_side(const std::vector<search::Find>& finds);

} // namespace damier::cli
