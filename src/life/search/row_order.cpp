#include "life/search/row_order.hpp"

#include <algorithm>
#include <numeric>

namespace damier::life::searching {

RowOrder::RowOrder(int shift, int period, bool flickers)
    : period_(static_cast<std::size_t>(period)),
      group_(static_cast<std::size_t>(std::gcd(shift, period))), flickers_(flickers),
      is_at_light_speed_(shift == period), slots_(period_) {
    std::vector<int> generations(period_);
    std::iota(generations.begin(), generations.end(), 0);
    // At light speed all phases tie. The last goes first, so that most rows follow their futures.
    std::ranges::sort(generations, {}, [&](int generation) {
        return std::pair(shift * generation % period,
                         is_at_light_speed_ ? -generation : generation);
    });
    const auto place_of = [&](int generation) {
        const auto slot = std::ranges::find(generations, generation % period) - generations.begin();
        return static_cast<std::size_t>((shift * generation / period * period) + slot);
    };
    for (int generation = 0; generation < period; ++generation) {
        const std::size_t place = place_of(generation);
        const std::size_t next = place_of(generation + 1);
        Slot& slot = slots_[place % period_];
        slot.generation = generation;
        slot.later = slots_[next % period_].before = next - place;
    }
    for (std::size_t parts = 2; parts <= group_; ++parts) {
        if (group_ % parts == 0 && (!flickers || period_ / parts % 2 == 0))
            repeats_.push_back(group_ / parts);
    }
}

unsigned RowOrder::subperiods_broken(std::span<const RowBits> rows) const {
    const std::size_t place = rows.size() - 1;
    unsigned broken = 0;
    for (std::size_t i = 0; i < repeats_.size(); ++i) {
        if (place % group_ >= repeats_[i] && rows[place] != rows[place - repeats_[i]])
            broken |= 1U << i;
    }
    return broken;
}

} // namespace damier::life::searching
