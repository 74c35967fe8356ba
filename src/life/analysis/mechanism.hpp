#pragma once

#include "life/analysis/cycle.hpp"
#include "life/objects/catalogue.hpp"

#include <set>

namespace damier::life {

/// Cells that come back after a period when they are run alone, with some objects besides.
struct Mechanism {
    std::int64_t time; ///< The time at which it has `cells`.
    Recurrence recurrence;
    CellList cells;
    Orbits output; ///< What it has put out one period later.
    /// Whether the output still touches the mechanism then, like a new stretch of a wick.
    bool is_output_attached = false;

    /// The copy of an output object that is put out that many periods later, or earlier.
    [[nodiscard]] PlacedOrbit copy_of(PlacedOrbit object, std::int64_t periods) const;
    [[nodiscard]] Mechanism after(std::int64_t periods) const;
    /// Returns nothing for attached output, since a wick's period may be a multiple of its maker's.
    [[nodiscard]] std::optional<Emitter> as_emitter() const;
};

/// The periods that an emitter may have, given that of the population's growth.
std::set<std::int64_t> possible_periods(std::int64_t of_population);

/// Looks in `game` for the mechanism of least period that holds all that is not a free object.
/// Offers it to `accept`, with more of its trail each time, until `accept` returns true. If it is
/// refused among oscillators of other periods, multiples of its period are offered too.
void find_mechanism(const Runner& runner, const Game& game, std::int64_t population_period,
                    Catalogue& catalogue, const std::function<bool(const Mechanism&)>& accept);

} // namespace damier::life
