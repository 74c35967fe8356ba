#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <thread>
#include <vector>

namespace damier {

/// Shares numbered jobs among threads. The caller works too, as worker 0, and the others start
/// only when first needed, so a pool that is never busy costs nothing.
///
/// Each worker starts on its own stretch of the numbers, and then helps the others. So from one
/// batch to the next it mostly meets the same data, which is still in its cache.
class ThreadPool {
public:
    using Job = std::function<void(std::size_t index, std::size_t worker)>;

    explicit ThreadPool(int threads) : stretches_(static_cast<std::size_t>(threads)) {}
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    [[nodiscard]] std::size_t size() const { return stretches_.size(); }

    /// Runs `job` for every index below `count`, and waits. A job may throw on worker 0 alone.
    void run(std::size_t count, const Job& job);

private:
    /// Each stretch has a cache line to itself.
    struct alignas(64) Stretch {
        std::atomic<std::size_t> next = 0;
        std::size_t end = 0;
    };

    /// A forked child has none of the helper threads, so it must drop their handles.
    void forget_lost_threads();
    void serve(std::size_t worker);
    /// Returns false if the batch is over already.
    bool join_batch();
    void take_jobs(std::size_t worker);
    void finish_batch();

    std::vector<Stretch> stretches_;
    std::size_t stretches_used_ = 0;
    const Job* job_ = nullptr;
    std::atomic<std::uint32_t> batches_ = 0;
    std::atomic<std::uint32_t> attendance_ =
        0; // The helpers at work, and a bit for whether more may join.
    std::atomic<bool> closing_ = false;
    int forks_ = 0; // The fork_count() when the threads were started.
    std::vector<std::jthread> threads_;
};

} // namespace damier
