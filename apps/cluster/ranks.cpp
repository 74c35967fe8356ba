#include "cluster/ranks.hpp"

#include "commands/usage.hpp"
#include "core/platform/machine.hpp"

#include <algorithm>
#include <thread>

namespace damier::cluster {

int my_rank() {
    int rank = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    return rank;
}

int rank_count() {
    int count = 0;
    MPI_Comm_size(MPI_COMM_WORLD, &count);
    return count;
}

GameOptions share_of_machine(const GameOptions& options) {
    MPI_Comm machine = MPI_COMM_NULL;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    int count = 0;
    MPI_Comm_size(machine, &count);
    MPI_Comm_free(&machine);
    const int cores = std::clamp(static_cast<int>(std::thread::hardware_concurrency()) / count, 1,
                                 thread_limit(0));
    return {options.engine, options.threads > 0 ? options.threads : cores,
            options.memory > 0 ? options.memory
                               : memory_limit(0) / static_cast<std::uint64_t>(count)};
}

std::int64_t reduce(std::int64_t value, MPI_Op operation) {
    MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_INT64_T, operation, MPI_COMM_WORLD);
    return value;
}

std::string broadcast(std::string text, int from) {
    auto size = static_cast<int>(text.size());
    MPI_Bcast(&size, 1, MPI_INT, from, MPI_COMM_WORLD);
    text.resize(static_cast<std::size_t>(size));
    MPI_Bcast(text.data(), size, MPI_CHAR, from, MPI_COMM_WORLD);
    return text;
}

void together(const std::function<void()>& work) {
    std::string failure; // A letter for the kind of error, and then its message.
    try {
        work();
    } catch (const cli::UsageError& error) {
        failure = std::string("U") + error.what();
    } catch (const std::exception& error) {
        failure = "E" + cli::explain(error);
    }
    const std::int64_t first = reduce(failure.empty() ? rank_count() : my_rank(), MPI_MIN);
    if (first == rank_count()) return;
    failure = broadcast(failure, static_cast<int>(first));
    if (failure[0] == 'U') throw cli::UsageError(failure.substr(1));
    throw Error(failure.substr(1));
}

} // namespace damier::cluster
