#pragma once

#include "life/rules/neighbourhood.hpp"

#include <damier/world.hpp>

#include <vector>

namespace damier::life::searching {

/// Throws an `unsupported` Error unless it is a two-state 3x3 rule, however it is spelled.
void check_searchable(const Rule& rule);

/// The tables that apply by turns, from a generation of that parity. They act on differences from
/// the background, so there are two only if that flickers.
std::vector<RuleTable> searched_laws(const Rule& rule, int parity);

} // namespace damier::life::searching
