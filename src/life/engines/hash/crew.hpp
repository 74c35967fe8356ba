#pragma once

#include "core/thread_pool.hpp"

namespace damier::life::hash {

/// Data that different threads write is kept this far apart.
inline constexpr std::size_t cache_line = 64;

/// The threads of a jump. The caller's thread is the leader, and the others are helpers. Any of
/// them may ask for a pause, in which the helpers stand still and the leader has the tables alone.
class Crew {
public:
    using Job = std::function<void(std::size_t index)>;

    explicit Crew(std::size_t most_threads) : pool_(static_cast<int>(most_threads)) {}

    [[nodiscard]] std::size_t most_threads() const { return pool_.size(); }
    /// How many threads the run under way has, or 1 between runs.
    [[nodiscard]] std::size_t threads() const { return threads_; }

    /// Runs `lead` on this thread, and `help` on the others, numbered from 1. `lead` must end in a
    /// pause, even if it throws. The helpers are then unwound from sit_out().
    void run(std::size_t threads, const std::function<void()>& lead, const Job& help);

    void ask_for_pause() { pause_wanted_ = true; }
    [[nodiscard]] bool is_pause_wanted() const { return pause_wanted_; }

    /// For the leader: returns when every helper is in sit_out().
    void pause();
    /// For the leader, in a pause: runs `job` for each index below `count`, on all the threads.
    void share(std::size_t count, const Job& job);
    void resume() { pause_wanted_ = false; }

    /// For a helper: returns when the pause is over.
    void sit_out();

private:
    void serve(const Job& help, std::size_t thread);
    void enter();
    bool take_job();

    std::size_t threads_ = 1;
    std::atomic<bool> pause_wanted_ = false;
    std::atomic<bool> dismissed_ = false;
    std::atomic<std::size_t> active_helpers_ = 0;
    const Job* job_ = nullptr;
    std::atomic<std::size_t> jobs_unstarted_ = 0;
    std::atomic<std::size_t> jobs_unfinished_ = 0;
    ThreadPool pool_;
};

} // namespace damier::life::hash
