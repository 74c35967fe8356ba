#pragma once

#include "life/engines/hash/crew.hpp"

#include <algorithm>

namespace damier::life::hash {

/// Called now and then in long work. It may throw, to stop the work.
using Poll = std::function<void()>;

/// Goes through a long range in rounds, so that the work can be shared, stopped and carried on.
struct Rounds {
    Poll poll;            ///< Called between rounds, unless empty.
    Crew* crew = nullptr; ///< It must be paused. If null, this thread takes the numbers in order.

    [[nodiscard]] bool is_shared() const { return crew != nullptr && crew->threads() > 1; }

    /// Calls `visit(from, to)` on pieces of the numbers from `done` to `end`, and advances `done`.
    template <class Visit>
    void run(std::size_t& done, std::size_t end, std::size_t piece, Visit visit) const {
        // A thread waits for half a piece at the end of a round, which is then 3% of its time.
        constexpr std::size_t pieces_per_thread = 16;
        const std::size_t round = piece * pieces_per_thread * (is_shared() ? crew->threads() : 1);
        while (done < end) {
            const std::size_t stop = std::min(end, done + round);
            if (is_shared()) {
                crew->share((stop - done + piece - 1) / piece, [&](std::size_t index) {
                    const std::size_t from = done + (index * piece);
                    visit(from, std::min(stop, from + piece));
                });
            } else {
                visit(done, stop);
            }
            done = stop;
            if (done < end && poll) poll();
        }
    }
};

} // namespace damier::life::hash
