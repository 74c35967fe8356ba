#pragma once

#include <damier/game_options.hpp>

#include <mpi.h>

#include <cstdint>
#include <functional>
#include <string>

// All ranks must call each of these together, except for my_rank() and rank_count().

namespace damier::cluster {

int my_rank();
int rank_count();
/// Fills in the defaults of `options`, so that the ranks of a machine share its cores and memory.
GameOptions share_of_machine(const GameOptions& options);

std::int64_t reduce(std::int64_t value, MPI_Op operation);
/// The text of rank `from`, on every rank.
std::string broadcast(std::string text, int from = 0);

/// Runs `work`. If it throws on any rank, all throw that error, so that none is left waiting.
void together(const std::function<void()>& work);

} // namespace damier::cluster
