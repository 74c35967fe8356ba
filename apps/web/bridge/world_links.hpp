#pragma once

#include "play/life/runner.hpp"
#include "web/bridge/link.hpp"
#include "web/bridge/values.hpp"

namespace damier::web {

/// Makes links to the world that is shown, for Share and for the address bar.
class WorldLinks {
public:
    enum class Cause { changed, opened, declined };

    explicit WorldLinks(const Storage& storage) : storage_(storage) {}

    /// The frame's world has just opened. `followed` is empty unless a link led to it.
    void note_opening(const play::LifeFrame& frame, LinkFields followed);
    /// It must see each frame in which a run may have begun or ended.
    void watch(const play::LifeFrame& frame);
    /// The next report is made even if the world has not changed.
    void insist(Cause cause) { cause_ = cause; }

    /// Throws Error if the world is too large.
    [[nodiscard]] val to_share(const play::LifeFrame& frame) const;
    /// Returns undefined if the last report still holds, as it does throughout a run.
    val take_report(const play::LifeFrame& frame);

private:
    /// The fields open a world at that generation.
    struct Start {
        LinkFields fields;
        BigInt generation;
    };
    struct Plans {
        int last_task;
        bool running;
        std::optional<BigInt> target;
        friend bool operator==(const Plans&, const Plans&) = default;
    };

    /// It has no fields if the world's text would be longer than that.
    [[nodiscard]] Start start_of(const play::LifeFrame& frame, std::size_t longest_text) const;

    const Storage& storage_;
    Start opening_;
    std::optional<BigInt> run_start_; // The address of a running world leads to this generation.
    std::optional<Plans> reported_;
    std::optional<Cause> cause_;
};

} // namespace damier::web
