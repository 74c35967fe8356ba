#include "core/platform/control_groups.hpp"
#include "support/system.hpp"

namespace damier::test {
namespace {

/// The bytes and the cores, given /proc/self/cgroup and the files under /sys/fs/cgroup.
std::pair<std::uint64_t, int>
quotas_under(const std::string& groups,
             const std::vector<std::pair<std::string, std::string>>& files) {
    const TempDir root;
    const auto put = [&](const std::string& name, const std::string& text) {
        fs::create_directories(fs::path(root.path(name)).parent_path());
        root.write(name, text + '\n');
    };
    put("proc/self/cgroup", groups);
    for (const auto& [name, text] : files) put("sys/fs/cgroup/" + name, text);
    const auto [bytes, cores] = read_quotas(root.path());
    return {bytes, cores};
}

using Limits = std::pair<std::uint64_t, int>;

TEST(ControlGroups, TheTightestOfNestedGroupsCounts) {
    EXPECT_EQ(quotas_under("0::/jobs/job:7/step", {{"jobs/memory.max", "9000"},
                                                   {"jobs/cpu.max", "800000 100000"},
                                                   {"jobs/job:7/memory.max", "5000"},
                                                   {"jobs/job:7/cpu.max", "250000 100000"},
                                                   {"jobs/job:7/step/memory.max", "max"},
                                                   {"jobs/job:7/step/cpu.max", "max 100000"},
                                                   {"other/memory.max", "1"}}),
              Limits(5000, 3));
}

TEST(ControlGroups, VersionOneIsRead) {
    EXPECT_EQ(quotas_under("5:memory:/slurm/job\n3:cpu,cpuacct:/docker/abc\n0::/",
                           {{"memory/memory.limit_in_bytes", "9223372036854771712"},
                            {"memory/slurm/job/memory.limit_in_bytes", "7000"},
                            {"cpu,cpuacct/cpu.cfs_quota_us", "50000"},
                            {"cpu,cpuacct/cpu.cfs_period_us", "100000"}}),
              Limits(7000, 1));
}

TEST(ControlGroups, MayLimitNothing) {
    EXPECT_EQ(quotas_under("1:cpu:/\n0::/", {{"cpu/cpu.cfs_quota_us", "-1"},
                                             {"cpu/cpu.cfs_period_us", "100000"},
                                             {"memory.max", "max"}}),
              Limits(Quotas().bytes, Quotas().cores));
}

} // namespace
} // namespace damier::test
