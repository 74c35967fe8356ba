#pragma once

#include <damier/game_options.hpp>

#include <atomic>
#include <memory>
#include <optional>
#include <string>

namespace damier::play {

struct RunState;

/// A short piece of work on a world. If it throws, the message becomes a notice.
using LifeTask = std::function<void(RunState&)>;

/// How far some slow work has got. The thread that does the work shares it with those that watch.
struct Progress {
    explicit Progress(std::string what, bool stoppable = true)
        : title(std::move(what)), can_stop(stoppable) {}

    [[nodiscard]] int percent() const { return static_cast<int>(100 * done); }
    /// Gives the title and the share done, such as `Analysing: 40%`.
    [[nodiscard]] std::string to_string() const;

    const std::string title;
    const bool can_stop;
    std::atomic<double> done = 0;
    std::atomic<bool> is_cancelled = false;
};

/// Long work that shares nothing with the world, so that it can run anywhere while the game goes
/// on. Where there are no threads, one that runs out of time is stopped and later started afresh.
struct LifeJob {
    std::string name; ///< A world runs only one job of a name at a time.
    std::shared_ptr<Progress> progress;
    /// It works until the monitor says to stop, and returns the task that delivers its result.
    std::function<LifeTask(const Monitor&)> work;
    bool outlasts_quitting =
        false; ///< A player who quits still expects a file that they asked for.
    /// A job that is about one revision of the document is dropped once that has changed.
    std::optional<int> revision{};
    std::string if_dropped{}; ///< The player is then told this, unless it is empty.

    /// Does the work, and returns the task that ends the job. A failure becomes that task's notice.
    [[nodiscard]] LifeTask run(const Monitor& monitor) const;
};

} // namespace damier::play
