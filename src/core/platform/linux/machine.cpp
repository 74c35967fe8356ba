#include "core/platform/machine.hpp"

#include "core/platform/control_groups.hpp"

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

namespace damier {
namespace {

const Quotas& own_quotas() {
    static const Quotas quotas = read_quotas();
    return quotas;
}

std::uint64_t available_memory() {
    auto bytes = static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE));
    if (rlimit cap{}; ::getrlimit(RLIMIT_AS, &cap) == 0) {
        bytes = std::min<std::uint64_t>(bytes, cap.rlim_cur);
    }
    return std::min(bytes, own_quotas().bytes);
}

} // namespace

int thread_limit(int requested) {
    if (requested > 0) return requested;
    if (cpu_set_t cores{}; ::sched_getaffinity(0, sizeof cores, &cores) == 0) {
        return std::min(CPU_COUNT(&cores), own_quotas().cores);
    }
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, own_quotas().cores);
}

std::uint64_t memory_limit(std::uint64_t requested) {
    if (requested > 0) return requested;
    static const std::uint64_t half = available_memory() / 2;
    return half;
}

int fork_count() {
    static int count = 0;
    [[maybe_unused]] static const int registered =
        ::pthread_atfork(nullptr, nullptr, [] { ++count; });
    return count;
}

void hold_while_forking(std::mutex& mutex) {
    static std::mutex* const held = &mutex;
    const auto unlock = [] { held->unlock(); };
    ::pthread_atfork([] { held->lock(); }, unlock, unlock);
}

} // namespace damier
