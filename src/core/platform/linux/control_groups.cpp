#include "core/platform/control_groups.hpp"

#include <algorithm>
#include <fstream>

namespace damier {
namespace {

namespace fs = std::filesystem;

/// A file says `max` or -1 where there is no limit.
void tighten(Quotas& quotas, const fs::path& group) {
    for (const char* name : {"memory.max", "memory.high", "memory.limit_in_bytes"}) {
        if (std::uint64_t bytes = 0; std::ifstream(group / name) >> bytes)
            quotas.bytes = std::min(quotas.bytes, bytes);
    }
    std::int64_t time = 0;
    std::int64_t period = 0;
    if (!(std::ifstream(group / "cpu.max") >> time >> period)) {
        std::ifstream(group / "cpu.cfs_quota_us") >> time;
        std::ifstream(group / "cpu.cfs_period_us") >> period;
    }
    if (time > 0 && period > 0)
        quotas.cores =
            static_cast<int>(std::min<std::int64_t>(quotas.cores, (time + period - 1) / period));
}

} // namespace

Quotas read_quotas(const fs::path& root) {
    Quotas quotas;
    std::ifstream groups(root / "proc/self/cgroup");
    // Each line is NUMBER:CONTROLLERS:PATH. Version 2 names no controllers, and version 1 has a
    // folder for each set of them.
    for (std::string number, controllers, path; std::getline(groups, number, ':') &&
                                                std::getline(groups, controllers, ':') &&
                                                std::getline(groups, path);) {
        // A container may see its own group at the top, and nothing at the path.
        fs::path group = root / "sys/fs/cgroup" / controllers;
        tighten(quotas, group);
        for (const fs::path& part : fs::path(path).relative_path()) tighten(quotas, group /= part);
    }
    return quotas;
}

} // namespace damier
