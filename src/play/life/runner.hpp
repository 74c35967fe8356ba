#pragma once

#include "life/picture/plot.hpp"
#include "play/form.hpp"
#include "play/host.hpp"
#include "play/life/document.hpp"
#include "play/life/finding.hpp"
#include "play/life/pace.hpp"
#include "play/life/recovery.hpp"
#include "play/notice.hpp"

namespace damier::play {

/// Something that was not done, because it would lose cells, states or the rule.
struct LifeLoss {
    std::string reason;
    /// The controller's thread calls this to go on all the same.
    std::function<void()> accept;
};

/// One moment of a world, which never changes once it is published.
struct LifeFrame {
    Pattern pattern; ///< It has every cell that is shown, the lifted ones too.
    BigInt population;
    Pattern ground{}; ///< It has the cells that are not lifted.
    std::optional<Lifted> lifted{};
    std::optional<Rect> selection{};
    bool has_edits = false;
    bool has_history = false; ///< Whether anything but running was done since it was opened.
    bool running = false;
    std::optional<BigInt> target; ///< The world is on its way to this generation.
    BigInt earliest{};            ///< Going back reaches as far as this generation.
    std::string source;           ///< The world was opened from, or saved to, this file or name.
    std::string saved_at{};       ///< Where this world was last saved, if it was.
    int openings = 0;             ///< How many other worlds came before this one.
    int last_task = 0;            ///< The frame shows the tasks up to this number.
    life::PopulationSeries populations{};
    /// It is the latest analysis, for as long as the world is the one that was analysed.
    std::shared_ptr<const LifeFinding> finding{};
    std::shared_ptr<const ObjectMarks>
        marks{};                            ///< They are set only at the moment that they are of.
    std::shared_ptr<const LifeLoss> loss{}; ///< The latest loss that a task would not accept.
    /// The latest news that was too long for a notice, such as a script's error.
    std::shared_ptr<const Form> report{};
    /// The view moves to these cells when they are new, unless it shows them already.
    std::shared_ptr<const Bounds> to_show{};
    /// The slow work that is under way: the way to the target first, and then the jobs.
    std::vector<std::shared_ptr<const Progress>> progress{};
};

/// What a task may use and change.
struct RunState {
    LifeDocument document;
    std::string source;
    bool running = false;
    Pace pace{};
    std::optional<BigInt> target{};
    int openings = 0;
    int last_task = 0;
    std::vector<LifeJob> jobs{};            ///< Each stays until it has delivered its result.
    std::optional<RecoveryCopy> recovery{}; ///< It is set only if the display keeps a copy.
    std::vector<Notice> notices{};          ///< The controller has yet to take these.
    std::shared_ptr<const LifeFinding> finding{};
    std::shared_ptr<const ObjectMarks> marks{};
    std::shared_ptr<const LifeLoss> loss{};
    std::shared_ptr<const Form> report{};
    std::shared_ptr<const Bounds> to_show{};
    std::string saved_at{};
    /// A task sets this if more of its gesture is to come, so that the recovery copy can wait.
    bool is_mid_gesture = false;

    /// The generation that the world is at, or is on its way to.
    [[nodiscard]] BigInt heading() const { return target.value_or(document.game().generation()); }
    /// Pauses, and sets off for that generation as a run of its own.
    void head_for(const BigInt& generation);
    void pause() {
        running = false;
        target.reset();
    }
    /// Null if no job of that name is under way.
    [[nodiscard]] const LifeJob* job_named(std::string_view name) const;
    /// Throws Error if a job of its name is under way.
    void start(LifeJob job);
    void tell(Notice::Kind kind, std::string text) { notices.push_back({kind, std::move(text)}); }
};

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

/// Steps a document at the player's speed and does the tasks that are posted to it, in whatever
/// time its host gives it. It is for one thread at a time.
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
    /// A step or a job stops at `deadline`, or when `monitor` says to. One that gained nothing
    /// by its deadline is given twice as long the next time, since it could otherwise never end.
    std::optional<Seconds> pump(Seconds deadline, const Monitor& monitor = {});

    /// Jobs then go to `start`, and pump() leaves them alone. Whoever runs one posts the task that
    /// LifeJob::run() returns.
    void run_jobs_with(std::function<void(const LifeJob&)> start) { start_job_ = std::move(start); }

    void keep_recovery_copy() { state_.recovery.emplace(host_.storage); }
    /// Does the tasks that are left, and brings the recovery copy up to date.
    void close();
    [[nodiscard]] bool lacks_latest_cells() const {
        return has_copy_failed_ || !copied_ || copied_->first != state_.document.revision();
    }

private:
    [[nodiscard]] std::optional<Seconds> next_due() const;
    [[nodiscard]] bool has_own_job() const { return !state_.jobs.empty() && !start_job_; }
    /// Returns false, and leaves a notice, if `work` throws.
    bool attempt(const std::function<void()>& work);
    void do_tasks();
    /// Each returns whether it gained anything.
    bool try_job(const Monitor& carry_on);
    bool advance(const Monitor& carry_on);
    /// Returns false if it was stopped. Running out of memory pauses the world.
    bool step(const BigInt& generations, const Monitor& carry_on);
    /// Whether so few cells are stepped so far that each generation's population can be noted.
    [[nodiscard]] bool can_sample_each(const BigInt& generations) const;
    void sample_population();
    /// With `keeps_cells`, the frame still shows the last one's world, and only its plans are new.
    void publish(bool keeps_cells = false);
    void drop_stale_jobs();
    /// The recovery copy should hold this revision at this generation, or else there should be
    /// none.
    [[nodiscard]] std::optional<std::pair<int, BigInt>> wanted_copy() const;
    [[nodiscard]] bool is_copy_stale() const { return state_.recovery && copied_ != wanted_copy(); }
    void update_copy();

    Host host_;
    bool shows_progress_;
    RunState state_;
    std::vector<LifeTask> tasks_;
    life::PopulationSeries populations_;
    // The populations are of this world, as RunState::openings counts.
    int sampled_world_ = 0;
    std::shared_ptr<const LifeFrame> frame_;
    std::function<void(const LifeJob&)> start_job_;
    LifeTask unfinished_job_;       // It ends the first job with what its last try gained.
    std::shared_ptr<Progress> way_; // The world is this far on its way to the target.
    BigInt way_start_;
    // While running, the step under way ends at this generation.
    std::optional<BigInt> step_end_;
    Seconds next_step_ = 0;
    Seconds published_ = 0;
    // The next piece of work gets this long, whatever its deadline.
    Seconds least_allowance_ = 0;
    int chunk_bits_ = 0;
    std::optional<std::pair<int, BigInt>> copied_; // The recovery copy holds this.
    bool has_copy_failed_ = false;
    Seconds copying_time_ = 0; // The last copy took this long.
    Seconds next_copy_ = 0;    // No copy is made before this time.
};

} // namespace damier::play
