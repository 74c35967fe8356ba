#pragma once

#include <mpi.h>

#include <cstdint>
#include <functional>
#include <string>

// All ranks call each of these together, but for the first two.

namespace damier::cluster {

int my_rank();
int rank_count();
/// Of the ranks on this machine.
int neighbour_count();

std::int64_t reduce(std::int64_t value, MPI_Op operation);
/// The text of rank `from`, on every rank.
std::string broadcast(std::string text, int from = 0);

/// Runs `work`. If it throws on any rank, all throw that error, so that none is left waiting.
void together(const std::function<void()>& work);

} // namespace damier::cluster
