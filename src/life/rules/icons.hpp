#pragma once

#include "life/rules/style.hpp"

#include <string_view>

namespace damier::life {

/// Gives the states from 1 on the largest pictures in a rule file's @ICONS. Icons only decorate, so
/// a set that cannot be read is passed over.
void read_icons(std::string_view section, std::vector<StateStyle>& states);

/// Headings go anticlockwise from the east, by quarter turns.
Icon arrow_icon(int heading);

} // namespace damier::life
