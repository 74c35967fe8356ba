#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace damier {

/// Shares numbered jobs among threads. The caller works too, as worker 0, and the others start
/// only when first needed, so a pool that is never busy costs nothing.
class ThreadPool {
public:
    using Job = std::function<void(std::size_t index, std::size_t worker)>;

    explicit ThreadPool(int threads) : size_(static_cast<std::size_t>(threads)) {}
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    [[nodiscard]] std::size_t size() const { return size_; }

    /// Runs `job` for every index below `count`, and waits. A job may throw on worker 0 alone.
    void run(std::size_t count, const Job& job);

private:
    void serve(std::size_t worker);
    void take_jobs(std::size_t worker);
    void finish_batch();

    std::size_t size_;
    const Job* job_ = nullptr; // Null between batches, when no worker may join.
    std::size_t count_ = 0;
    std::atomic<std::size_t> next_ = 0;
    std::uint64_t batch_ = 0;
    std::size_t busy_ = 0;
    bool closing_ = false;
    std::mutex mutex_;
    std::condition_variable batch_started_;
    std::condition_variable worker_finished_;
    std::vector<std::jthread> threads_;
};

} // namespace damier
