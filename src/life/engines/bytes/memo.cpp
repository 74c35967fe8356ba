#include "life/engines/bytes/memo.hpp"

#include <utility>

namespace damier::life::bytes {
namespace {

constexpr int fewest_memo_bits = 10;
/// This makes 4 MB. A larger memo would miss the processor's caches too often to gain.
constexpr int most_memo_bits = 18;

} // namespace

TransitionMemo::TransitionMemo(const Transition& transition)
    : transition_(transition), entries_(1U << fewest_memo_bits), shift_(64 - fewest_memo_bits) {
    for (std::size_t place = 0; place < std::tuple_size_v<Surroundings>; ++place) {
        if (((transition.neighbours | centre) & bit_of(place)) != 0)
            masks_[place / 3] |= 0xFFU << (8 * (place % 3));
    }
}

State TransitionMemo::learn(std::uint64_t upper, std::uint32_t lower) {
    if (++misses_ > entries_.size() / 2 && 64 - shift_ < most_memo_bits) grow();
    const std::array<std::uint64_t, 3> rows{upper, upper >> 32, lower};
    Surroundings cells{};
    for (std::size_t place = 0; place < cells.size(); ++place)
        cells[place] = static_cast<State>(rows[place / 3] >> (8 * (place % 3)));
    const State next = transition_.next(cells);
    entries_[static_cast<std::size_t>(hash_of(upper, lower) >> shift_)] = {upper, lower, next};
    return next;
}

void TransitionMemo::grow() {
    misses_ = 0;
    try {
        const std::vector old = std::exchange(entries_, std::vector<Entry>(4 * entries_.size()));
        shift_ -= 2;
        for (const Entry& entry : old)
            entries_[static_cast<std::size_t>(hash_of(entry.upper, entry.lower) >> shift_)] = entry;
    } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): the small one still serves
    }
}

} // namespace damier::life::bytes
