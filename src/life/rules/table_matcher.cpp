#include "life/rules/table_matcher.hpp"

namespace damier::life {

void TableMatcher::add(std::span<const States* const> accepted, State output) {
    const std::size_t bit = outputs_.size() % 64;
    if (bit == 0) bits_.resize(bits_.size() + words_per_group());
    std::uint64_t* words = &bits_[bits_.size() - words_per_group()];
    for (const States* states : accepted) {
        for (const State state : *states) words[state] |= std::uint64_t{1} << bit;
        words += states_;
    }
    outputs_.push_back(output);
}

State TableMatcher::next(const Surroundings& cells) const {
    for (std::size_t group = 0; 64 * group < outputs_.size(); ++group) {
        const std::uint64_t* words = &bits_[group * words_per_group()];
        std::uint64_t matches = ~std::uint64_t{0};
        for (const Place place : inputs_) {
            matches &= words[cells[place]];
            words += states_;
        }
        if (matches != 0)
            return outputs_[(64 * group) + static_cast<std::size_t>(std::countr_zero(matches))];
    }
    return cells[middle];
}

} // namespace damier::life
