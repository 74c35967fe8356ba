#include "core/thread_pool.hpp"

#include <algorithm>

namespace damier {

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
    worker_finished_.wait(lock, [&] { return busy_ == 0; });
    job_ = nullptr;
}

void ThreadPool::take_jobs(std::size_t worker) {
    for (std::size_t index = next_++; index < count_; index = next_++) (*job_)(index, worker);
}

void ThreadPool::serve(std::size_t worker) {
    std::uint64_t served = 0;
    std::unique_lock lock(mutex_);
    for (;;) {
        batch_started_.wait(lock,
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
