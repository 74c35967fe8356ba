#pragma once

#include "life/objects/local_law.hpp"
#include "life/objects/orbit.hpp"

#include <functional>
#include <memory>
#include <unordered_map>

namespace damier::life {

/// Remembers what each shape does when it is left alone. No answer of find() depends on what was
/// asked before.
class Catalogue {
public:
    /// Every phase of an orbit is kept, so this many cells take about 120 MB.
    static constexpr std::size_t usual_orbit_cells = 5'000'000;

    /// A Meter is told often during long work how much has been done, in steps of a cell under
    /// Conway's rule. It may throw, which leaves the catalogue fit for use.
    using Meter = std::function<void(std::size_t work)>;

    explicit Catalogue(
        LocalLaw law, Meter meter = [](std::size_t) {},
        std::size_t most_orbit_cells = usual_orbit_cells);

    [[nodiscard]] const LocalLaw& law() const { return law_; }
    /// Tells the meter of a step of that many cells.
    void spend(std::size_t cells) const { meter_(cells * law_.cost()); }
    /// The most cells, summed over the generations, in one run of a list. That takes about a third
    /// of a second.
    [[nodiscard]] std::size_t most_cell_steps() const { return 15'000'000 / law_.cost(); }

    /// The orbit that starts with these cells at that time, if they come back soon enough.
    std::optional<PlacedOrbit> find(CellList cells, std::int64_t time, std::int64_t longest_period);
    /// Like find(), for a shape that the law has normalised. Returns null if there is no orbit.
    const Orbit* find_shape(const CellList& shape, std::int64_t time, std::int64_t longest_period);
    /// Looks a shape up without running anything, so it returns null for one that is not yet known.
    [[nodiscard]] const Orbit* recall(const CellList& shape, std::int64_t time) const;

    /// Forgets some or all entries, if the catalogue has grown large. No orbit may be in use.
    void trim();

private:
    struct Entry {
        std::unique_ptr<Orbit> orbit;
        std::int64_t searched = 0; // No period up to this was found.
        std::size_t bytes = 0;     // Roughly how much memory it holds.
        bool is_reused = false;
    };

    void search(const CellList& shape, std::int64_t time, std::int64_t longest_period,
                Entry& entry);
    void divide(Orbit& orbit);

    LocalLaw law_;
    Meter meter_;
    std::size_t most_orbit_cells_;
    std::array<std::unordered_map<CellList, Entry, CellListHash>, 2> entries_; // By phase.
    std::size_t bytes_ = 0;
};

} // namespace damier::life
