#pragma once

#include "life/engines/hash/store.hpp"

namespace damier::life::hash {

/// Counts the cells of a store's root. It remembers each square's count until the squares are
/// numbered anew, so that after a short jump it looks only at the few that are new.
class Counter {
public:
    explicit Counter(const LeafForm& form) : form_(&form) {}

    /// Returns nothing if the population is 2^61 or more.
    std::optional<std::uint64_t> population(const Store& store);

private:
    std::uint64_t count(const Store& store, Id id);

    const LeafForm* form_;
    std::uint64_t collections_ = 0;
    // These hold each square's count plus one, by the square's number, so that 0 means unknown.
    PageArray<std::uint64_t> of_leaves_;
    PageArray<std::uint64_t> of_branches_;
};

} // namespace damier::life::hash
