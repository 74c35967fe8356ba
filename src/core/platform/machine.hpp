#pragma once

#include <cstdint>
#include <mutex>
#include <string>

namespace damier {

/// `requested`, or for 0 the number of cores that this process may run on and keep busy.
int thread_limit(int requested);

/// `requested`, or for 0 half of the memory that this process could get.
std::uint64_t memory_limit(std::uint64_t requested);

/// Throws MemoryError, saying what needs how much, if `needed` bytes exceed `limit`. `what` is
/// translatable.
void check_memory(const char* what, double needed, std::uint64_t limit);
/// In this overload, `what` is translated already.
void check_memory(const std::string& what, double needed, std::uint64_t limit);

/// A number that changes in a forked child, which has none of the threads started before.
int fork_count();

/// Makes each fork wait for `mutex`, so that a child never finds it held by a thread that it lacks.
/// A process can do this for one mutex only.
void hold_while_forking(std::mutex& mutex);

} // namespace damier
