#pragma once

#include "play/life/runner.hpp"

namespace damier::play {

/// Analyses a worker's world on a third thread, and announces the finding.
class LifeAnalyst {
public:
    LifeAnalyst(LifeRunner& worker, std::uint64_t memory) : worker_(worker), memory_(memory) {}

    /// Starts, or stops the analysis under way. Returns whether it started.
    bool toggle();
    void stop() { thread_.request_stop(); }

private:
    LifeRunner& worker_;
    std::uint64_t memory_;
    std::atomic<bool> busy_ = false;
    std::jthread thread_;
};

} // namespace damier::play
