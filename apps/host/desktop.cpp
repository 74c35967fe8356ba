#include "host/desktop.hpp"

#include "core/platform/calendar.hpp"
#include "core/platform/disk.hpp"
#include "core/platform/stopwatch.hpp"
#include "core/random.hpp"
#include "host/scripts.hpp"

#include <fmt/chrono.h>

#include <atomic>
#include <condition_variable>
#include <limits>
#include <map>
#include <mutex>
#include <thread>

namespace damier::host {
namespace {

std::string time_of_day() { return fmt::format("{:%H:%M}", fmt::localtime(std::time(nullptr))); }

class RunnerThread final : public play::LifeChannel {
public:
    RunnerThread(play::LifeRunner& runner, std::function<void()> wake)
        : runner_(runner), wake_(std::move(wake)), news_(runner.take_news()) {
        runner_.run_jobs_with([this](const play::LifeJob& job) { start(job); });
        thread_ = std::thread([this] { serve(); });
    }

    /// Finishes the tasks that were posted, since one may be a save, and waits for the jobs.
    ~RunnerThread() override {
        {
            const std::scoped_lock lock(mutex_);
            closing_ = true;
            wanted_ = true;
        }
        posted_.notify_one();
        thread_.join();
    }

    void post(play::LifeTask task) override {
        const std::scoped_lock lock(mutex_);
        tasks_.push_back(std::move(task));
        wanted_ = true;
        posted_.notify_one();
    }

    play::LifeNews take_news() override {
        const std::scoped_lock lock(mutex_);
        news_untaken_ = false;
        return {news_.frame, std::exchange(news_.notices, {})};
    }

private:
    void start(const play::LifeJob& job) {
        workers_[job.name] =
            std::jthread([this, job] { post(job.run([](double) { return true; })); });
    }

    /// Waits until `due` or a task, and gives the runner the tasks. Returns false once it is
    /// closing.
    bool receive(std::optional<play::Seconds> due) {
        std::unique_lock lock(mutex_);
        const auto is_wanted = [this] { return wanted_.load(); };
        if (!due) {
            posted_.wait(lock, is_wanted);
        } else if (const play::Seconds wait = *due - desktop().now(); wait > 0) {
            posted_.wait_for(lock, std::chrono::duration<double>(wait), is_wanted);
        }
        for (play::LifeTask& task : std::exchange(tasks_, {})) runner_.post(std::move(task));
        wanted_ = closing_;
        return !closing_;
    }

    void pass_on(play::LifeNews news) {
        const std::scoped_lock lock(mutex_);
        if (news.frame == news_.frame && news.notices.empty()) return;
        news_.frame = std::move(news.frame);
        news_.notices.insert(news_.notices.end(), news.notices.begin(), news.notices.end());
        if (!std::exchange(news_untaken_, true) && !closing_) wake_();
    }

    void serve() {
        std::optional<play::Seconds> due = desktop().now();
        for (bool open = true; open;) {
            open = receive(due);
            due = runner_.pump(std::numeric_limits<play::Seconds>::infinity(),
                               [this](double) { return !wanted_; });
            pass_on(runner_.take_news());
        }
    }

    play::LifeRunner& runner_;
    std::function<void()> wake_;

    std::mutex mutex_; // It guards the members down to the next blank line.
    std::condition_variable posted_;
    std::vector<play::LifeTask> tasks_;
    bool closing_ = false;
    play::LifeNews news_;
    bool news_untaken_ = false;

    std::atomic<bool> wanted_ = false; // A task is waiting, or it is closing.
    // These come after all that they use, so that they end first. The keys are the jobs' names.
    std::map<std::string, std::jthread> workers_;
    std::thread thread_;
};

} // namespace

const play::Host& desktop() {
    static const play::Host host{[since = Stopwatch()] { return since.seconds(); },
                                 fresh_seed,
                                 disk(),
                                 today,
                                 time_of_day,
                                 &desktop_scripts()};
    return host;
}

std::function<std::unique_ptr<play::LifeChannel>(play::LifeRunner&)>
on_thread(std::function<void()> wake) {
    return [wake = std::move(wake)](play::LifeRunner& runner) {
        return std::make_unique<RunnerThread>(runner, wake);
    };
}

} // namespace damier::host
