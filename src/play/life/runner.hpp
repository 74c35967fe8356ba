#pragma once

#include "life/picture/plot.hpp"
#include "play/host.hpp"
#include "play/life/recovery.hpp"
#include "play/life/search.hpp"
#include "play/life/session.hpp"
#include "play/life/speed.hpp"

namespace damier::play {

/// Something that was not done, because it would lose cells, states or the rule.
struct LifeLoss {
    std::string reason;
    /// Does it all the same. It is for the controller's thread.
    std::function<void()> accept;
};

/// One moment of a world, which never changes once it is published.
struct LifeFrame {
    Pattern pattern;
    BigInt population;
    bool has_edits = false;
    bool running = false;
    std::optional<BigInt> target; ///< The generation that it is on its way to.
    std::string source;           ///< The file or the name that it was opened from or saved to.
    int openings = 0;             ///< How many other worlds came before this one.
    int last_task = 0;            ///< The number of the latest task that it shows.
    bool has_history = false;     ///< Whether there is anything to undo or redo.
    life::PopulationSeries populations{};
    std::shared_ptr<const LifeFinding> finding{}; ///< The latest in this world.
    std::shared_ptr<const LifeLoss> loss{};       ///< The latest.
    std::string saved_at{};                       ///< Where this world was last saved, if it was.
};

/// What a task may use and change.
struct RunState {
    LifeSession session;
    std::string source;
    bool running = false;
    Speed speed{};
    std::optional<BigInt> target{};
    int openings = 0;
    int last_task = 0;
    std::optional<LifeSearch> search{};     ///< Until its finding has been told.
    std::optional<RecoveryCopy> recovery{}; ///< If one is kept.
    std::vector<Notice> notices{};          ///< Not yet taken.
    std::shared_ptr<const LifeFinding> finding{};
    std::shared_ptr<const LifeLoss> loss{};
    std::string saved_at{};

    void pause() {
        running = false;
        target.reset();
    }
    void tell(Notice::Kind kind, std::string text) { notices.push_back({kind, std::move(text)}); }
};

/// If it throws, the message becomes a notice.
using LifeTask = std::function<void(RunState&)>;

struct LifeNews {
    std::shared_ptr<const LifeFrame> frame; ///< The latest.
    std::vector<Notice> notices;
};

/// A controller's way to a world. Neither call waits for the world.
class LifeChannel {
public:
    virtual ~LifeChannel() = default;

    /// Tasks are done in order, between steps.
    virtual void post(LifeTask task) = 0;
    virtual LifeNews take_news() = 0;
};

/// Steps a session at the player's speed and does the tasks that are posted to it, in whatever time
/// its host gives it. It is for one thread at a time.
class LifeRunner final : public LifeChannel {
public:
    /// With `shows_progress`, a long step publishes frames on the way.
    LifeRunner(const Host& host, const Pattern& start, GameOptions options, std::string source,
               bool running, bool shows_progress);
    LifeRunner(const LifeRunner&) = delete;
    LifeRunner& operator=(const LifeRunner&) = delete;

    void post(LifeTask task) override { tasks_.push_back(std::move(task)); }
    LifeNews take_news() override { return {frame_, std::exchange(state_.notices, {})}; }

    /// Does the next piece of work, and returns when more will be due, or nothing if it has none.
    /// A step or a search stops at `deadline`, or when `monitor` says to. One that gained nothing
    /// by its deadline is given twice as long the next time, since it could otherwise never end.
    std::optional<Seconds> pump(Seconds deadline, const Monitor& monitor = {});

    /// Searches then go to `start`, and pump() leaves them alone. Whoever runs one posts conclude()
    /// with its finding.
    void run_searches_with(std::function<void(const LifeSearch&)> start) {
        start_search_ = std::move(start);
    }
    static LifeTask conclude(SearchOutcome outcome);

    /// From now on. Returns whether a copy was left behind by an earlier program.
    bool keep_recovery_copy() {
        return state_.recovery.emplace(host_.storage).orphan().has_value();
    }
    /// Does the tasks that are left, and brings the recovery copy up to date.
    void close();

private:
    [[nodiscard]] std::optional<Seconds> next_due() const;
    [[nodiscard]] bool has_own_search() const { return state_.search && !start_search_; }
    /// False, with a notice, if `work` throws.
    bool attempt(const std::function<void()>& work);
    void do_tasks();
    /// Each returns whether it gained anything.
    bool try_search(const Monitor& carry_on);
    bool advance(const Monitor& carry_on);
    /// Returns false if it was stopped. Running out of memory pauses the world.
    bool step(const BigInt& generations, const Monitor& carry_on);
    /// Whether so few cells are stepped so far that each generation's population can be noted.
    [[nodiscard]] bool can_sample_each(const BigInt& generations) const;
    void sample_population();
    void publish();
    [[nodiscard]] bool is_copy_stale() const;
    void update_copy();

    Host host_;
    bool shows_progress_;
    RunState state_;
    std::vector<LifeTask> tasks_;
    life::PopulationSeries populations_;
    int sampled_world_ = 0; // As RunState::openings counts.
    std::shared_ptr<const LifeFrame> frame_;
    std::function<void(const LifeSearch&)> start_search_;
    std::optional<SearchOutcome> partial_finding_; // Of the last try at the search.
    std::optional<BigInt> step_end_;               // Of the step under way while running.
    Seconds next_step_ = 0;
    Seconds published_ = 0;
    Seconds least_allowance_ = 0; // For the next piece of work, whatever its deadline.
    int chunk_bits_ = 0;
    std::optional<int> copied_revision_; // Of the session, if the recovery copy has one.
    Seconds next_copy_ = 0;              // None is made sooner.
};

} // namespace damier::play
