#pragma once

#include <cstdint>
#include <string_view>

namespace damier {

/// `requested`, or for 0 the number of cores that this process may run on.
int thread_limit(int requested);

/// `requested`, or for 0 half of the memory that this process could get.
std::uint64_t memory_limit(std::uint64_t requested);

/// Throws MemoryError, saying what needs how much, if `needed` bytes exceed `limit`.
void check_memory(std::string_view what, double needed, std::uint64_t limit);

} // namespace damier
