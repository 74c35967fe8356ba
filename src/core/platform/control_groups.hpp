#pragma once

#include <cstdint>
#include <filesystem>
#include <limits>

namespace damier {

/// What a container, a job scheduler or a service manager allows this process.
struct Quotas {
    std::uint64_t bytes = std::numeric_limits<std::uint64_t>::max();
    int cores = std::numeric_limits<int>::max(); ///< Rounded up.
};

/// The tightest limits of this process's control groups and those above them, in version 1 or 2.
/// Tests give another `root` for /proc and /sys.
Quotas read_quotas(const std::filesystem::path& root = "/");

} // namespace damier
