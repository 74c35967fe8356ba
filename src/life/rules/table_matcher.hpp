#pragma once

#include "life/rules/laws.hpp"

#include <span>

namespace damier::life {

/// Finds the first of many transitions that a cell's surroundings match.
///
/// For each input and state it keeps a bit for each transition, set if that one accepts the state
/// there. So 64 transitions are tried in a few ANDs.
class TableMatcher {
public:
    using States = std::vector<State>;

    TableMatcher(std::span<const Place> inputs, int states)
        : inputs_(inputs.begin(), inputs.end()), states_(static_cast<std::size_t>(states)) {}

    /// `accepted` has the states of each input.
    void add(std::span<const States* const> accepted, State output);
    /// The first match's output, or the cell's own state if nothing matches.
    [[nodiscard]] State next(const Surroundings& cells) const;

private:
    [[nodiscard]] std::size_t words_per_group() const { return inputs_.size() * states_; }

    std::vector<Place> inputs_;
    std::size_t states_;
    std::vector<std::uint64_t> bits_; // By group of 64 transitions, input and state.
    std::vector<State> outputs_;
};

} // namespace damier::life
