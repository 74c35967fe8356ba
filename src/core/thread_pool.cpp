#include "core/thread_pool.hpp"

#include "core/platform/stopwatch.hpp"

#include <algorithm>

namespace damier {
namespace {

/// Batches follow each other within moments, and a core that has gone to sleep is slow to wake.
template <class Ready>
void wait_eagerly(std::unique_lock<std::mutex>& lock, std::condition_variable& signal,
                  Ready ready) {
    constexpr double eager_seconds = 0.0005;
    for (const Stopwatch waited; !ready() && waited.seconds() < eager_seconds;) {
        lock.unlock();
        std::this_thread::yield();
        // Blocking on the mutex would be a sleep too.
        while (!lock.try_lock()) std::this_thread::yield();
    }
    signal.wait(lock, ready);
}

} // namespace

ThreadPool::~ThreadPool() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    batch_started_.notify_all();
}

void ThreadPool::run(std::size_t count, const Job& job) {
    if (size_ == 1 || count <= 1) {
        for (std::size_t index = 0; index < count; ++index) job(index, 0);
        return;
    }
    while (threads_.size() + 1 < std::min(size_, count)) {
        threads_.emplace_back(&ThreadPool::serve, this, threads_.size() + 1);
    }
    {
        const std::scoped_lock lock(mutex_);
        job_ = &job;
        count_ = count;
        next_ = 0;
        ++batch_;
    }
    batch_started_.notify_all();
    try {
        take_jobs(0);
    } catch (...) {
        next_ = count;
        finish_batch();
        throw;
    }
    finish_batch();
}

void ThreadPool::finish_batch() {
    std::unique_lock lock(mutex_);
    wait_eagerly(lock, worker_finished_, [&] { return busy_ == 0; });
    job_ = nullptr;
}

void ThreadPool::take_jobs(std::size_t worker) {
    for (std::size_t index = next_++; index < count_; index = next_++) (*job_)(index, worker);
}

void ThreadPool::serve(std::size_t worker) {
    std::uint64_t served = 0;
    std::unique_lock lock(mutex_);
    for (;;) {
        wait_eagerly(lock, batch_started_,
                     [&] { return closing_ || (job_ != nullptr && batch_ != served); });
        if (closing_) return;
        served = batch_;
        ++busy_;
        lock.unlock();
        take_jobs(worker);
        lock.lock();
        if (--busy_ == 0) worker_finished_.notify_one();
    }
}

} // namespace damier
