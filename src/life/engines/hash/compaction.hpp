#pragma once

#include "life/engines/hash/collector.hpp"

namespace damier::life::hash {

/// Slides a collection's survivors to the front of their tables, and then rewrites the numbers
/// that they hold. It can be stopped and carried on. In between, nothing can be added to the
/// tables, but the survivors can be read through place_of() and children().
class Compaction {
public:
    Compaction(Tables& tables, Survivors survivors)
        : tables_(tables), survivors_(std::move(survivors)),
          short_steps_{.from = survivors_.first_short_step} {}

    /// Completes the compaction, but leaves the indexes to be refilled by catch_up().
    void finish(const Rounds& rounds);

    /// Where a survivor is now, given its number before the collection.
    [[nodiscard]] Id place_of(Id id) const;
    /// The places of the children of the branch at `place`.
    [[nodiscard]] Quad children(Id place) const;

private:
    /// The survivors among the entries before `from` now lie before `to`.
    struct Slide {
        std::size_t from = 1;
        std::size_t to = 1;
    };

    void slide_squares(const Rounds& in_order);
    void slide_short_steps(const Rounds& in_order);
    void renumber_branches(const Rounds& rounds);
    [[nodiscard]] Id renumber_memo(Id memo) const;

    Tables& tables_;
    Survivors survivors_;
    Slide leaves_;
    Slide branches_;
    Slide short_steps_;
    std::size_t renumbered_ = 1; // The branches before this place hold new numbers.
};

} // namespace damier::life::hash
