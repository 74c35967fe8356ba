#include "play/life/timeline.hpp"

#include "core/ratio.hpp"
#include "life/model/access.hpp"

namespace damier::play {

std::uint64_t bytes_of(const Pattern& pattern) {
    return life::Access::soup(pattern) != nullptr ? 0 : life::Access::tree(pattern)->bytes();
}

void Timeline::add(const Pattern& state) {
    if (state.generation <= origin().generation) return states_.resize(1);
    std::erase_if(states_,
                  [&](const Pattern& kept) { return kept.generation >= state.generation; });
    states_.push_back(state);

    const std::size_t most = std::clamp<std::size_t>(history_bytes / (1 + bytes_of(state)), 2, 64);
    while (states_.size() > most) {
        // The gap that dropping a state would leave, against how long ago that was.
        const auto loss = [&](std::size_t i) {
            return ratio(states_[i + 1].generation - states_[i - 1].generation,
                         state.generation - states_[i - 1].generation);
        };
        std::size_t least = 1;
        for (std::size_t i = 2; i + 1 < states_.size(); ++i)
            least = loss(i) < loss(least) ? i : least;
        states_.erase(states_.begin() + static_cast<std::ptrdiff_t>(least));
    }
}

const Pattern& Timeline::before(const BigInt& generation) const {
    return *(std::ranges::upper_bound(states_, generation, {}, &Pattern::generation) - 1);
}

} // namespace damier::play
