#include "cluster/census.hpp"

#include "cluster/ranks.hpp"
#include "core/platform/stopwatch.hpp"
#include "life/census/counting.hpp"
#include "life/census/files.hpp"

namespace damier::cluster {

bool take_census_on_ranks(Census& census, std::uint64_t soups, const CensusOptions& options) {
    using namespace life::census;
    const auto from_rank = [](const Census& own, int rank) {
        return parse_checkpoint(broadcast(rank == my_rank() ? checkpoint_of(own) : "", rank),
                                "census");
    };
    census = from_rank(census, 0);
    const std::uint64_t start = census.soups;
    const auto may_go_on = [&](double) {
        return options.monitor(static_cast<double>(census.soups - start) /
                               static_cast<double>(soups - start));
    };
    const GameOptions limits =
        share_of_machine({.threads = options.threads, .memory = options.memory});
    const auto ranks = static_cast<std::uint64_t>(rank_count());
    // In each round every rank counts the next share. A round grows to last a few seconds, since
    // each ends with a wait for the slowest rank.
    for (std::uint64_t share = 16; census.soups < soups;) {
        const Stopwatch round;
        share = std::min(share, (soups - census.soups + ranks - 1) / ranks);
        const std::uint64_t first =
            std::min(soups, census.soups + (share * static_cast<std::uint64_t>(my_rank())));
        Census own{census.root, census.rule, census.symmetry};
        bool is_whole = false;
        together([&] {
            is_whole = count_soups(own, first, std::min(share, soups - first),
                                   {limits.threads, limits.memory, may_go_on});
        });
        const std::int64_t first_unfinished = reduce(is_whole ? rank_count() : my_rank(), MPI_MIN);
        for (int rank = 0; rank < rank_count() && rank <= first_unfinished; ++rank)
            append(census, from_rank(own, rank), options);
        if (reduce(is_whole && may_go_on(0) ? 0 : 1, MPI_MAX) != 0) break;
        if (reduce(round.seconds() < 2 ? 1 : 0, MPI_MIN) != 0) share *= 4;
    }
    return census.soups >= soups;
}

} // namespace damier::cluster
