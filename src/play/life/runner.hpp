#pragma once

#include "core/platform/stopwatch.hpp"
#include "play/life/session.hpp"
#include "play/life/speed.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace damier::play {

/// One moment of a world, which never changes once it is published.
struct LifeFrame {
    Pattern pattern;
    BigInt population;
    bool has_edits = false;
    bool running = false;
    std::optional<BigInt> target; ///< The generation that it is on its way to.
    std::string source;           ///< The file or the name that it was opened from or saved to.
    int openings = 0;             ///< How many other worlds came before this one.
    int tasks_done = 0;
};

/// Owns a session on a thread of its own, so that no step, however long, holds up a front end.
class LifeRunner {
public:
    /// What a task may use and change.
    struct Desk {
        LifeSession session;
        std::string source;
        bool running = false;
        Speed speed{};
        std::optional<BigInt> target{};
        int openings = 0;

        void pause() {
            running = false;
            target.reset();
        }
    };
    /// If it throws, the message is announced.
    using Task = std::function<void(Desk&)>;

    struct News {
        std::shared_ptr<const LifeFrame> frame;
        std::vector<std::string> notices;
    };

    /// `wake` is called, from any thread, when there is news and the last has been taken.
    LifeRunner(const Pattern& start, GameOptions options, std::string source, bool running,
               std::function<void()> wake);
    LifeRunner(const LifeRunner&) = delete;
    LifeRunner& operator=(const LifeRunner&) = delete;
    /// Finishes the tasks that were posted, since one may be a save.
    ~LifeRunner();

    /// Interrupts any step. Returns what tasks_done will be once it is done.
    int post(Task task);
    /// For the thread that posts.
    [[nodiscard]] int tasks_posted() const { return tasks_posted_; }
    void announce(std::string notice);
    News take_news();

private:
    using Clock = std::chrono::steady_clock;

    void serve();
    bool attempt(const std::function<void()>& work);
    void resume();
    void advance();
    void publish();
    void tell(const std::function<void(News&)>& add);

    std::function<void()> wake_;

    std::mutex mutex_; // Guards this group.
    std::condition_variable posted_;
    std::deque<Task> tasks_;
    int tasks_posted_ = 0;
    bool closing_ = false;
    News news_;
    bool news_untaken_ = false;

    std::atomic<bool> wanted_ = false; // A task is waiting, or it is closing.

    // The worker's alone.
    Desk desk_;
    int tasks_done_ = 0;
    std::optional<BigInt> step_end_; // Of the step under way while running.
    Clock::time_point next_step_;
    int chunk_bits_ = 0;
    Stopwatch since_published_;

    std::jthread thread_;
};

} // namespace damier::play
