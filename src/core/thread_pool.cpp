#include "core/thread_pool.hpp"

#include "core/platform/machine.hpp"
#include "core/platform/stopwatch.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace damier {
namespace {

constexpr std::uint32_t open_to_join = 1U << 31;

/// Spins before sleeping, since batches follow closely and a sleeping core is slow to wake.
void wait_for_change(const std::atomic<std::uint32_t>& value, std::uint32_t old) {
    constexpr double eager_seconds = 0.0005;
    // Yielding is a call to the system, which takes longer than many waits do.
    constexpr int looks_without_yielding = 20'000;
    for (int look = 0; look < looks_without_yielding; ++look) {
        if (value != old) return;
    }
    for (const Stopwatch waited; value == old && waited.seconds() < eager_seconds;)
        std::this_thread::yield();
    value.wait(old);
}

} // namespace

void ThreadPool::forget_lost_threads() {
    if (std::exchange(forks_, fork_count()) == fork_count()) return;
    // A stale handle may now be another thread's, so it can be neither joined nor detached.
    for (std::jthread& thread : threads_) std::construct_at(&thread);
    threads_.clear();
}

ThreadPool::~ThreadPool() {
    forget_lost_threads();
    closing_ = true;
    ++batches_;
    batches_.notify_all();
}

void ThreadPool::run(std::size_t count, const Job& job) {
    if (size() == 1 || count <= 1) {
        for (std::size_t index = 0; index < count; ++index) job(index, 0);
        return;
    }
    forget_lost_threads();
    stretches_used_ = std::min(size(), count);
    while (threads_.size() + 1 < stretches_used_)
        threads_.emplace_back(&ThreadPool::serve, this, threads_.size() + 1);
    for (std::size_t i = 0; i < stretches_used_; ++i) {
        stretches_[i].next = count * i / stretches_used_;
        stretches_[i].end = count * (i + 1) / stretches_used_;
    }
    job_ = &job;
    attendance_ = open_to_join;
    ++batches_;
    batches_.notify_all();
    try {
        take_jobs(0);
    } catch (...) {
        for (Stretch& stretch : stretches_) stretch.next = count;
        finish_batch();
        throw;
    }
    finish_batch();
}

void ThreadPool::finish_batch() {
    for (std::uint32_t helpers = attendance_ &= ~open_to_join; helpers != 0; helpers = attendance_)
        wait_for_change(attendance_, helpers);
}

void ThreadPool::take_jobs(std::size_t worker) {
    for (std::size_t i = 0; i < stretches_used_; ++i) {
        Stretch& stretch = stretches_[(worker + i) % stretches_used_];
        for (std::size_t index = stretch.next++; index < stretch.end; index = stretch.next++)
            (*job_)(index, worker);
    }
}

bool ThreadPool::join_batch() {
    for (std::uint32_t seen = attendance_; (seen & open_to_join) != 0;) {
        if (attendance_.compare_exchange_weak(seen, seen + 1)) return true;
    }
    return false;
}

void ThreadPool::serve(std::size_t worker) {
    for (std::uint32_t batch = batches_; !closing_; batch = batches_) {
        if (join_batch()) {
            take_jobs(worker);
            if (--attendance_ == 0) attendance_.notify_one();
        }
        wait_for_change(batches_, batch);
    }
}

} // namespace damier
