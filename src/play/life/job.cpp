#include "play/life/job.hpp"

#include "core/translate.hpp"
#include "play/life/runner.hpp"

namespace damier::play {

std::string Progress::to_string() const { return tr("{}: {}%", title, percent()); }

LifeTask LifeJob::run(const Monitor& monitor) const {
    LifeTask deliver;
    try {
        deliver = work([&](double done) {
            // A job that starts afresh does not take its bar back with it.
            progress->done = std::clamp(done, progress->done.load(), 1.0);
            return !progress->is_cancelled && monitor(done);
        });
    } catch (const std::exception&) {
        deliver = [failure = std::current_exception()](RunState&) {
            std::rethrow_exception(failure);
        };
    }
    return [deliver, ended = progress](RunState& state) {
        // A job that was dropped meanwhile delivers nothing.
        if (std::erase_if(state.jobs, [&](const LifeJob& job) { return job.progress == ended; }) >
            0)
            deliver(state);
    };
}

} // namespace damier::play
