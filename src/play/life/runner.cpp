#include "play/life/runner.hpp"

#include "core/platform/disk.hpp"
#include "play/wording.hpp"

namespace damier::play {
namespace {

/// Between the frames of a long run.
constexpr double frame_seconds = 0.012;

} // namespace

LifeRunner::LifeRunner(const Pattern& start, GameOptions options, std::string source, bool running,
                       std::function<void()> wake)
    : wake_(std::move(wake)),
      desk_{LifeSession(disk(), start, options,
                        [this](const std::string& warning) { announce(as_sentence(warning)); }),
            std::move(source), running} {
    publish();
    next_step_ = Clock::now() + desk_.speed.interval();
    thread_ = std::jthread([this] { serve(); });
}

LifeRunner::~LifeRunner() {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
    wanted_ = true;
    posted_.notify_one();
}

int LifeRunner::post(Task task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    wanted_ = true;
    posted_.notify_one();
    return ++tasks_posted_;
}

void LifeRunner::tell(const std::function<void(News&)>& add) {
    const std::scoped_lock lock(mutex_);
    add(news_);
    if (!std::exchange(news_untaken_, true) && !closing_) wake_();
}

void LifeRunner::announce(std::string notice) {
    tell([&](News& news) { news.notices.push_back(std::move(notice)); });
}

LifeRunner::News LifeRunner::take_news() {
    const std::scoped_lock lock(mutex_);
    news_untaken_ = false;
    return {news_.frame, std::exchange(news_.notices, {})};
}

void LifeRunner::publish() {
    const auto frame = std::make_shared<const LifeFrame>(LifeFrame{
        desk_.session.snapshot(), desk_.session.game().population(), desk_.session.has_edits(),
        desk_.running, desk_.target, desk_.source, desk_.openings, tasks_done_});
    tell([&](News& news) { news.frame = frame; });
    since_published_ = {};
}

bool LifeRunner::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::bad_alloc&) {
        announce("There is not enough memory for that.");
    } catch (const std::exception& error) {
        announce(as_sentence(error.what()));
    }
    return false;
}

// A long step is cut into chunks that take about a frame's time, so that it can be watched.
// HashLife takes it whole, since its cost has little to do with the length.
void LifeRunner::advance() {
    const Game& game = desk_.session.game();
    if (!desk_.target && !step_end_) {
        step_end_ = game.generation() + desk_.speed.generations_a_step();
        const auto interval = desk_.speed.interval();
        next_step_ = std::max(next_step_, Clock::now() - (interval / 2)) + interval;
    }
    std::optional<BigInt>& end = desk_.target ? desk_.target : step_end_;
    const BigInt left = *end - game.generation();
    const BigInt chunk = BigInt(1) << chunk_bits_;
    const bool whole = game.engine() == EngineKind::hash || left <= chunk;
    const Stopwatch stopwatch;
    desk_.session.step(whole ? left : chunk, [this](double) { return !wanted_; });
    if (stopwatch.seconds() > 1.5 * frame_seconds) {
        chunk_bits_ = std::max(0, chunk_bits_ - 1);
    } else if (!whole && !wanted_ && stopwatch.seconds() < frame_seconds / 2) {
        ++chunk_bits_;
    }
    if (game.generation() == *end) end.reset();
    if (!end || since_published_.seconds() > frame_seconds) publish();
}

void LifeRunner::resume() {
    step_end_.reset();
    next_step_ = std::min(next_step_, Clock::now() + desk_.speed.interval());
    // Going back starts from an earlier state, which should not flash by.
    if (desk_.target) {
        since_published_ = {};
    } else {
        publish();
    }
}

void LifeRunner::serve() {
    for (;;) {
        std::unique_lock lock(mutex_);
        const auto is_wanted = [this] { return wanted_.load(); };
        if (!desk_.running && !desk_.target) {
            posted_.wait(lock, is_wanted);
        } else if (!desk_.target && !step_end_) {
            posted_.wait_until(lock, next_step_, is_wanted);
        }
        const std::deque<Task> tasks = std::exchange(tasks_, {});
        const bool closing = closing_;
        wanted_ = false;
        lock.unlock();

        for (const Task& task : tasks) {
            attempt([&] { task(desk_); });
            ++tasks_done_;
        }
        if (closing) return;
        if (attempt([&] { tasks.empty() ? advance() : resume(); })) continue;
        desk_.pause();
        attempt([&] { publish(); });
    }
}

} // namespace damier::play
