#pragma once

#include "life/engines/hash/tables.hpp"

#include <span>

namespace damier::life::hash {

/// Frees memory, and renumbers what is left, `roots` included. Keeps the squares of `roots`, and
/// then the most useful results until about `budget` bytes are kept. Returns the bytes that
/// `roots` alone need. The indexes are left to catch up; if `poll` throws, nothing has changed.
std::size_t collect(Tables& tables, std::span<Id> roots, std::size_t budget, const Poll& poll);

} // namespace damier::life::hash
