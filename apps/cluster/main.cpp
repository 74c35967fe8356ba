#include "cluster/census.hpp"
#include "cluster/cluster_simulation.hpp"
#include "cluster/ranks.hpp"
#include "commands/command_line.hpp"
#include "core/platform/stopwatch.hpp"

#include <iostream>
#include <sstream>
#include <thread>

namespace {

/// Whether every rank gets here soon. If not, this rank failed alone, and the rest wait for it.
bool all_arrive(MPI_Comm everyone, bool patiently) {
    MPI_Request arrival = MPI_REQUEST_NULL;
    MPI_Ibarrier(everyone, &arrival);
    int arrived = 0;
    for (const damier::Stopwatch waited; arrived == 0 && (patiently || waited.seconds() < 10);) {
        MPI_Test(&arrival, &arrived, MPI_STATUS_IGNORE);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return arrived != 0;
}

} // namespace

int main(int argc, char** argv) {
    using namespace damier;
    int threading = 0;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &threading);
    MPI_Comm everyone = MPI_COMM_NULL;
    MPI_Comm_dup(MPI_COMM_WORLD, &everyone);

    // Every rank prints the same text, so only the first rank's output is shown.
    std::ios::sync_with_stdio(false);
    std::ostringstream unheard;
    const std::array usual{std::cout.rdbuf(), std::cerr.rdbuf()};
    if (cluster::my_rank() != 0) {
        std::cout.rdbuf(unheard.rdbuf());
        std::cerr.rdbuf(unheard.rdbuf());
    }
    const int status =
        cli::run_command_line(argc, {.arguments = argv,
                                     .on_cluster = cluster::simulate_on_ranks,
                                     .census_on_cluster = cluster::take_census_on_ranks,
                                     .is_first_rank = cluster::my_rank() == 0});
    std::cout.rdbuf(usual[0]);
    std::cerr.rdbuf(usual[1]);

    if (!all_arrive(everyone, status == 0)) {
        std::cerr << unheard.str();
        MPI_Abort(MPI_COMM_WORLD, status);
    }
    MPI_Finalize();
    return status;
}
