#include "core/platform/control_groups.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <fstream>

namespace damier {
namespace {

namespace fs = std::filesystem;

// A file says `max` or -1 where there is no limit, which fails to read or is passed over.

void tighten_memory(Quotas& quotas, const fs::path& file) {
    if (std::uint64_t bytes = 0; std::ifstream(file) >> bytes)
        quotas.bytes = std::min(quotas.bytes, bytes);
}

void tighten_cores(Quotas& quotas, std::int64_t time, std::int64_t period) {
    if (time > 0 && period > 0)
        quotas.cores =
            static_cast<int>(std::min<std::int64_t>(quotas.cores, (time + period - 1) / period));
}

/// Only the files of the group's own controllers are tried, since every start pays for each.
void tighten(Quotas& quotas, const fs::path& group, std::string_view controllers) {
    std::int64_t time = 0;
    std::int64_t period = 0;
    if (controllers.empty()) {
        tighten_memory(quotas, group / "memory.max");
        tighten_memory(quotas, group / "memory.high");
        std::ifstream(group / "cpu.max") >> time >> period;
    }
    for (const std::string_view controller : split(controllers, ',')) {
        if (controller == "memory") tighten_memory(quotas, group / "memory.limit_in_bytes");
        if (controller == "cpu" && std::ifstream(group / "cpu.cfs_quota_us") >> time && time > 0)
            std::ifstream(group / "cpu.cfs_period_us") >> period;
    }
    tighten_cores(quotas, time, period);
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
        tighten(quotas, group, controllers);
        for (const fs::path& part : fs::path(path).relative_path())
            tighten(quotas, group /= part, controllers);
    }
    return quotas;
}

} // namespace damier
