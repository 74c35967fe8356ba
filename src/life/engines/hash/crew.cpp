#include "life/engines/hash/crew.hpp"

#include "life/engines/hash/backoff.hpp"

namespace damier::life::hash {
namespace {

/// Unwinds a helper when the run is over.
struct Dismissed : std::exception {};

} // namespace

void Crew::run(std::size_t threads, const std::function<void()>& lead, const Job& help) {
    resume();
    if (threads == 1) return lead();

    dismissed_ = false;
    const auto dismiss = [&] {
        threads_ = 1;
        dismissed_ = true;
    };
    // A helper holds its one job until it is dismissed, so a job is always left for the leader.
    pool_.run(threads, [&](std::size_t, std::size_t thread) {
        if (dismissed_) return;
        if (thread != 0) return serve(help, thread);
        threads_ = threads;
        try {
            lead();
        } catch (...) {
            dismiss();
            throw;
        }
        dismiss();
    });
}

void Crew::serve(const Job& help, std::size_t thread) {
    try {
        enter();
        help(thread);
    } catch (const Dismissed&) {
        return;
    }
}

void Crew::pause() {
    ask_for_pause();
    if (active_helpers_ == 0) return;
    for (Backoff backoff; active_helpers_ != 0;) backoff.wait();
}

void Crew::share(std::size_t count, const Job& job) {
    job_ = &job;
    jobs_unfinished_ = count;
    jobs_unstarted_ = count;
    while (take_job()) {
    }
    for (Backoff backoff; jobs_unfinished_ != 0;) backoff.wait();
}

bool Crew::take_job() {
    for (std::size_t left = jobs_unstarted_; left != 0;) {
        if (!jobs_unstarted_.compare_exchange_weak(left, left - 1)) continue;
        (*job_)(left - 1);
        --jobs_unfinished_;
        return true;
    }
    return false;
}

void Crew::sit_out() {
    --active_helpers_;
    enter();
}

// A helper counts itself in and then looks for a pause, and the leader does the reverse. So at
// least one of them sees the other.
void Crew::enter() {
    for (;;) {
        for (Backoff backoff; is_pause_wanted(); backoff.wait()) {
            if (dismissed_) throw Dismissed();
            while (take_job()) backoff = {};
        }
        ++active_helpers_;
        if (!is_pause_wanted()) return;
        --active_helpers_;
    }
}

} // namespace damier::life::hash
