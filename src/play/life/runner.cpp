#include "play/life/runner.hpp"

#include "core/ratio.hpp"
#include "core/translate.hpp"
#include "life/engines/engines.hpp"
#include "play/wording.hpp"

#include <damier/error.hpp>

namespace damier::play {
namespace {

/// The frames of a long run are this far apart, a little under a display's 60th of a second.
constexpr Seconds frame_seconds = 0.012;
/// A target this near is reached before the next task, so that the next key acts on where it leads.
constexpr Seconds short_way = 0.02;
/// A player who sets a world running is taken to watch at least this many steps more.
constexpr int steps_watched = 100;
constexpr Seconds least_between_copies = 2;
/// A world that takes longer than this to copy would stall at every edit, so its copies all wait.
constexpr Seconds slow_copy = 0.5;

} // namespace

const LifeJob* RunState::job_named(std::string_view name) const {
    const auto found = std::ranges::find(jobs, name, &LifeJob::name);
    return found == jobs.end() ? nullptr : &*found;
}

void RunState::head_for(const BigInt& generation) {
    pause();
    document.begin_run();
    if (generation < document.game().generation()) document.rewind(generation);
    target = generation;
}

void RunState::start(LifeJob job) {
    if (job_named(job.name) != nullptr) throw Error(tr("that is under way already"));
    jobs.push_back(std::move(job));
}

LifeRunner::LifeRunner(const Host& host, const Pattern& start, GameOptions options,
                       std::string source, bool running, bool shows_progress)
    : host_(host), shows_progress_(shows_progress),
      state_{LifeDocument(host.storage, start, options,
                          [this](const std::string& warning) {
                              state_.tell(Notice::Kind::warning, warning);
                          }),
             std::move(source), running} {
    publish();
    next_step_ = host_.now() + state_.pace.interval();
}

std::optional<Seconds> LifeRunner::pump(Seconds deadline, const Monitor& monitor) {
    const Seconds start = host_.now();
    deadline = std::max(deadline, start + least_allowance_);
    const Monitor carry_on = [&](double done) {
        return host_.now() < deadline && (!monitor || monitor(done));
    };
    bool gained = true;
    const bool had_tasks = !tasks_.empty();
    const bool succeeded = attempt([&] {
        if (had_tasks) {
            do_tasks();
        } else if (has_own_job()) {
            gained = try_job(carry_on);
        } else if (const auto due = next_due(); due && *due <= start) {
            gained = advance(carry_on);
        }
    });
    if (!succeeded) {
        state_.pause();
        step_end_.reset();
        attempt([&] { publish(); });
    }
    const Seconds end = host_.now();
    least_allowance_ = gained || end < deadline ? 0 : 2 * (end - start);
    // What the player has finished is stored at once, and only a gesture or a run waits its turn.
    const bool is_finished =
        !state_.is_mid_gesture && (had_tasks || (!state_.running && !state_.target));
    if (is_copy_stale() && (end >= next_copy_ || (is_finished && copying_time_ < slow_copy)))
        update_copy();
    if (const auto due = next_due()) return due;
    return is_copy_stale() ? std::optional(next_copy_) : std::nullopt;
}

std::optional<Seconds> LifeRunner::next_due() const {
    const bool is_busy = !tasks_.empty() || has_own_job() || state_.target || step_end_;
    if (is_busy) return published_;
    return state_.running ? std::optional(next_step_) : std::nullopt;
}

std::optional<std::pair<int, BigInt>> LifeRunner::wanted_copy() const {
    const LifeDocument& document = state_.document;
    if (!document.has_edits()) return std::nullopt;
    return std::pair(document.revision(), document.game().generation());
}

void LifeRunner::update_copy() {
    const Seconds start = host_.now();
    const auto earlier = std::exchange(copied_, wanted_copy());
    try {
        if (copied_) {
            const bool has_only_run = earlier && earlier->first == copied_->first;
            state_.recovery->keep(has_only_run && !has_copy_failed_ ? nullptr
                                                                    : &state_.document.as_edited(),
                                  {copied_->second, state_.source, host_.today(),
                                   host_.time_of_day ? host_.time_of_day() : ""});
        } else {
            state_.recovery->drop();
        }
        has_copy_failed_ = false;
    } catch (const std::exception& error) {
        if (!std::exchange(has_copy_failed_, true))
            state_.tell(Notice::Kind::warning,
                        tr("There is no recovery copy of your edits: {}", error.what()));
    }
    // Copies that can wait take at most a twentieth of the time, however large the world.
    const Seconds end = host_.now();
    copying_time_ = end - start;
    next_copy_ = end + std::max(least_between_copies, 20 * copying_time_);
}

void LifeRunner::close() {
    if (!tasks_.empty()) attempt([&] { do_tasks(); });
    if (is_copy_stale() || (state_.recovery && has_copy_failed_)) update_copy();
}

bool LifeRunner::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::bad_alloc&) {
        state_.tell(Notice::Kind::refusal, tr("There is not enough memory for that."));
    } catch (const std::exception& error) {
        state_.tell(Notice::Kind::refusal, as_sentence(error.what()));
    }
    return false;
}

void LifeRunner::do_tasks() {
    step_end_.reset();
    for (const LifeTask& task : std::exchange(tasks_, {})) {
        const std::size_t earlier_jobs = state_.jobs.size();
        const std::optional<BigInt> earlier_target = state_.target;
        state_.is_mid_gesture = false;
        attempt([&] { task(state_); });
        for (std::size_t i = earlier_jobs; start_job_ && i < state_.jobs.size(); ++i)
            start_job_(state_.jobs[i]);
        drop_stale_jobs();
        if (!state_.target || state_.target == earlier_target) continue;
        way_ = std::make_shared<Progress>(tr("Going to {}", abridged(*state_.target)));
        way_start_ = state_.document.game().generation();
        const Seconds limit = host_.now() + short_way;
        const bool succeeded = attempt([&] {
            if (step(*state_.target - state_.document.game().generation(),
                     [&](double) { return host_.now() < limit; }))
                state_.target.reset();
        });
        if (!succeeded) state_.pause();
    }
    next_step_ = std::min(next_step_, host_.now() + state_.pace.interval());
    // Going back starts from an earlier state, which should not flash by.
    publish(state_.target && state_.openings == frame_->openings &&
            state_.document.game().generation() < frame_->pattern.generation);
}

void LifeRunner::drop_stale_jobs() {
    const auto is_stale = [&](const LifeJob& job) {
        return job.revision && *job.revision != state_.document.revision();
    };
    for (const LifeJob& job : state_.jobs) {
        if (!is_stale(job)) continue;
        if (!job.progress->is_cancelled && !job.if_dropped.empty())
            state_.tell(Notice::Kind::news, job.if_dropped);
        job.progress->is_cancelled = true;
        if (&job == &state_.jobs.front()) unfinished_job_ = {};
    }
    std::erase_if(state_.jobs, is_stale);
}

bool LifeRunner::try_job(const Monitor& carry_on) {
    const LifeJob& job = state_.jobs.front();
    if (!unfinished_job_ || !job.progress->is_cancelled) {
        bool finished = true;
        unfinished_job_ =
            job.run([&](double done) { return finished = finished && carry_on(done); });
        if (!finished) return false;
    }
    post(std::exchange(unfinished_job_, {}));
    do_tasks();
    return true;
}

bool LifeRunner::step(const BigInt& generations, const Monitor& carry_on) {
    try {
        if (!can_sample_each(generations)) return state_.document.step(generations, carry_on);
        for (BigInt left = generations; left > 0; left -= 1) {
            sample_population();
            state_.document.step(1);
        }
        return true;
    } catch (const MemoryError& error) {
        state_.tell(Notice::Kind::news, tr("Stopped early: {}.", error.what()));
        state_.pause();
        step_end_.reset();
        return false;
    }
}

// A long step is cut into chunks that take about a frame's time, so that it can be watched.
// HashLife takes it whole, since its cost has little to do with the length.
bool LifeRunner::advance(const Monitor& carry_on) {
    const Game& game = state_.document.game();
    const BigInt first = game.generation();
    const Seconds start = host_.now();
    if (!state_.target && !step_end_) {
        step_end_ = first + state_.pace.generations_a_step();
        const Seconds interval = state_.pace.interval();
        next_step_ = std::max(next_step_, start - (interval / 2)) + interval;
    }
    std::optional<BigInt>& end = state_.target ? state_.target : step_end_;
    const BigInt left = *end - first;
    const BigInt chunk = BigInt(1) << chunk_bits_;
    const bool whole = !shows_progress_ || life::makes_jumps(game.engine()) || left <= chunk;
    state_.document.expect(state_.target ? left : state_.pace.generations_a_step() * steps_watched);
    const BigInt length = whole ? left : chunk;
    const auto note_way = [&](double done) {
        if (!state_.target || *state_.target <= way_start_) return;
        const BigInt way = *state_.target - way_start_;
        way_->done = ratio(first - way_start_, way) + (done * ratio(length, way));
    };
    note_way(0);
    const bool finished = step(length, [&](double done) {
        note_way(done);
        return carry_on(done);
    });
    const Seconds now = host_.now();
    if (now - start > 1.5 * frame_seconds) {
        chunk_bits_ = std::max(0, chunk_bits_ - 1);
    } else if (!whole && finished && now - start < frame_seconds / 2) {
        ++chunk_bits_;
    }
    if (end == game.generation()) end.reset();
    if (!end || now - published_ > frame_seconds) publish();
    return game.generation() != first;
}

bool LifeRunner::can_sample_each(const BigInt& generations) const {
    // Reaching either limit takes a few milliseconds. The dense engine's time goes with its area.
    constexpr int most_generations = 1024;
    constexpr int most_cells = 1 << 18;
    const Game& game = state_.document.game();
    if (!shows_progress_ || generations > most_generations || life::makes_jumps(game.engine()))
        return false;
    const Rect area = game.world().topology.area();
    const BigInt cells = game.engine() == EngineKind::sparse
                             ? game.population()
                             : (BigInt(area.width) * area.height) >> 8;
    return cells * generations * game.world().rule.range() <= most_cells;
}

void LifeRunner::sample_population() {
    if (std::exchange(sampled_world_, state_.openings) != state_.openings) populations_ = {};
    const LifeDocument& document = state_.document;
    populations_.add(document.game().generation().to_double(), document.population().to_double());
}

void LifeRunner::publish(bool keeps_cells) {
    LifeDocument& document = state_.document;
    LifeFrame frame;
    if (!keeps_cells) sample_population();
    frame.pattern = keeps_cells ? frame_->pattern : document.snapshot();
    frame.population = keeps_cells ? frame_->population : document.population();
    frame.lifted = document.lifted();
    frame.ground = frame.lifted ? document.ground() : frame.pattern;
    frame.selection = document.selection();
    frame.has_edits = document.has_edits();
    frame.has_history = document.has_history();
    frame.earliest = document.earliest();
    frame.source = state_.source;
    frame.saved_at = state_.saved_at;
    frame.openings = state_.openings;
    frame.last_task = state_.last_task;
    frame.populations = populations_;
    frame.running = state_.running;
    frame.target = state_.target;
    if (state_.finding && state_.finding->revision == document.revision())
        frame.finding = state_.finding;
    if (const auto& marks = state_.marks; marks && marks->revision == document.revision() &&
                                          marks->generation == frame.pattern.generation)
        frame.marks = marks;
    frame.loss = state_.loss;
    frame.report = state_.report;
    frame.to_show = state_.to_show;
    if (state_.target) frame.progress.push_back(way_);
    for (const LifeJob& job : state_.jobs) frame.progress.push_back(job.progress);
    frame_ = std::make_shared<const LifeFrame>(std::move(frame));
    published_ = host_.now();
}

} // namespace damier::play
