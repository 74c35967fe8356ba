// Times the cuda engine, and holds its populations to the dense engine's. It is not in Python, so
// that it runs on a machine that has nothing but a driver.

#include <damier/damier.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace {

using namespace damier;

struct Workload {
    const char* name;
    std::int64_t side = 65536;
    int generations = 1024;
    const char* rule = "B3/S23";
    Topology (*topology)(std::int64_t, std::int64_t) = Topology::torus;
    bool ageing = false;
    double target = 0; ///< The unit is T cell updates a second.
};

const std::array workloads{
    Workload{.name = "Conway's rule", .target = 35},
    Workload{.name = "A dead border", .topology = Topology::dead_border},
    Workload{.name = "Ageing", .ageing = true},
    Workload{.name = "HighLife", .rule = "B36/S23"},
    Workload{.name = "B0", .rule = "B013568/S01"},
    Workload{.name = "Just Friends", .rule = "B2-a/S12"},
    Workload{.name = "Snowflakes", .rule = "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"},
    Workload{.name = "16384x16384", .side = 16384, .generations = 16384},
    Workload{.name = "4096x4096", .side = 4096, .generations = 65536},
    Workload{.name = "1024x1024", .side = 1024, .generations = 65536},
};

double seconds_of(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Prints a row of the table, and returns whether it meets its target.
bool measure(const Workload& work) {
    Pattern soup = Pattern::random(work.side, work.side, 0.5, 1);
    soup.world = {Rule::parse(work.rule), work.topology(work.side, work.side), work.ageing};
    Game gpu(soup, {.engine = EngineKind::cuda});
    Game processor(soup, {.engine = EngineKind::dense});
    constexpr int checked_generations = 50;
    gpu.update(checked_generations);
    processor.update(checked_generations);
    if (gpu.population() != processor.population())
        throw Error(fmt::format("{}: the engines' populations differ", work.name));

    std::array<double, 5> times{};
    for (double& time : times) time = seconds_of([&] { gpu.update(work.generations); });
    std::ranges::sort(times);
    const double seconds = times[times.size() / 2];
    const double rate =
        static_cast<double>(work.side * work.side) * work.generations / seconds / 1e12;
    const bool is_met = rate >= work.target;
    fmt::print("| {} | {} | {:.3f} | {:.1f} | {}{} |\n", work.name, work.generations, seconds, rate,
               work.target > 0 ? fmt::format("{} or more", work.target) : "",
               is_met ? "" : ": **missed**");
    return is_met;
}

} // namespace

int main() try {
    fmt::print("\n## GPU: a soup on a 65536x65536 torus, as the median of five runs\n\n"
               "| Setting | Generations | Seconds | T cell updates a second | Target |\n"
               "| --- | --- | --- | --- | --- |\n");
    return std::ranges::count_if(workloads, measure) == std::ssize(workloads) ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
