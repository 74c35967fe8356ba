#include "verdicts/timeline.hpp"

#include <algorithm>

namespace damier::verdicts {

Timeline::Timeline(Pattern start, double seconds, EngineKind engine)
    : start_(std::move(start)), options_{.engine = engine, .threads = 1, .memory = 1U << 30U},
      deadline_(std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds)),
      game_(start_, options_) {}

const Game& Timeline::at(std::int64_t generation) {
    if (generation < now_) {
        game_ = Game(start_, options_);
        now_ = 0;
    }
    const Monitor in_time = [&](double) { return std::chrono::steady_clock::now() < deadline_; };
    if (generation == now_ + 1) {
        game_.update();
    } else if (generation > now_ && !game_.update(generation - now_, in_time)) {
        now_ = *(game_.generation() - start_.generation).to_int64();
        throw TooCostly("a generation that it names took too long to reach");
    }
    now_ = generation;
    return game_;
}

std::int64_t extent_of(const Game& game) {
    const Bounds bounds = game.bounds().value_or(Bounds{});
    return *std::min(bounds.width + bounds.height, BigInt(1) << 50).to_int64();
}

} // namespace damier::verdicts
