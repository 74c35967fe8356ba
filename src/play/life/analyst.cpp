#include "play/life/analyst.hpp"

#include "play/wording.hpp"

#include <future>

namespace damier::play {

bool LifeAnalyst::toggle() {
    if (busy_.exchange(true)) {
        stop();
        return false;
    }
    // From the worker, since the frame may not show the last keys yet.
    const auto present = std::make_shared<std::promise<Pattern>>();
    std::shared_future<Pattern> wanted = present->get_future();
    worker_.post(
        [present](LifeRunner::Desk& desk) { present->set_value(desk.session.game().pattern()); });
    thread_ = std::jthread([this, wanted](const std::stop_token& token) {
        std::string finding;
        try {
            const Pattern& pattern = wanted.get();
            const AnalysisOptions options{
                .game = {.threads = 1, .memory = memory_},
                .monitor = [&](double) { return !token.stop_requested(); }};
            finding = report(analyze(pattern, options), pattern.generation);
        } catch (const std::exception& error) {
            finding = as_sentence(error.what());
        }
        busy_ = false;
        worker_.announce(finding);
    });
    return true;
}

} // namespace damier::play
