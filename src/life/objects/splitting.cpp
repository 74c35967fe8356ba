// An island is a set of cells that are connected in space and time, over a whole period. Two
// islands can then affect each other only at a dead cell that stays dead, where one alone might
// give birth. So a division is valid if no group gives birth alone at any such contact, and nothing
// needs to be run again.

#include "life/objects/splitting.hpp"

#include "life/objects/partition.hpp"

#include <cmath>
#include <map>

namespace damier::life {
namespace {

// apgsearch's limits, which decide what a large object counts as.
constexpr std::size_t most_islands = 16;
constexpr double most_colourings = 1 << 20;

/// A dead cell that stays dead, and sees several islands.
struct Contact {
    std::size_t phase;
    Point middle;
    std::vector<std::size_t> cells;   ///< Their indexes in that phase.
    std::vector<std::size_t> islands; ///< The island of each.
};

class Islands {
public:
    Islands(const Orbit& orbit, const Catalogue& catalogue) : orbit_(orbit), catalogue_(catalogue) {
        const LocalLaw& law = catalogue.law();
        // The cells of all phases are numbered in one sequence.
        std::vector<std::size_t> starts{0};
        for (const CellList& phase : orbit.phases) starts.push_back(starts.back() + phase.size());
        Partition cells(starts.back());
        for (std::size_t phase = 0; phase < orbit.phases.size(); ++phase) {
            catalogue.spend(3 * orbit.phases[phase].size());
            std::size_t child = starts[(phase + 1) % orbit.phases.size()];
            law.for_each_vicinity(orbit.phases[phase], time_of(phase), [&](const Vicinity& around) {
                if (is_quiet(around)) return;
                const std::size_t parent =
                    cells.join_all(around.seen, [&](std::size_t i) { return starts[phase] + i; });
                if (around.next != 0) cells.join(parent, child++);
            });
        }
        if (!orbit.moves() && orbit.period() > 1) join_touching_sites(orbit, cells);

        // Every island has a cell in the first phase, whose number therefore stands for it.
        std::vector<std::size_t> numbers(starts[1]);
        for (std::size_t i = 0; i < starts[1]; ++i) {
            if (cells.find(i) == i) numbers[i] = count++;
            of_cell.push_back(numbers[cells.find(i)]);
        }
        for (std::size_t phase = 0; count > 1 && phase < orbit.phases.size(); ++phase) {
            const auto island_of = [&](std::size_t i) {
                return numbers[cells.find(starts[phase] + i)];
            };
            law.for_each_vicinity(orbit.phases[phase], time_of(phase), [&](const Vicinity& around) {
                if (is_quiet(around)) add_contact(phase, around, island_of);
            });
        }
    }

    /// Whether no group gives birth alone at the contact. `group_of` maps an island to its group.
    template <class GroupOf>
    [[nodiscard]] bool holds(const Contact& contact, GroupOf group_of) const {
        catalogue_.spend(1);
        return std::ranges::none_of(contact.islands, [&](std::size_t island) {
            group_cells_.clear();
            for (std::size_t i = 0; i < contact.cells.size(); ++i) {
                if (group_of(contact.islands[i]) == group_of(island))
                    group_cells_.push_back(contact.cells[i]);
            }
            return catalogue_.law().outcome(contact.middle, orbit_.phases[contact.phase],
                                            group_cells_, time_of(contact.phase)) != 0;
        });
    }

    std::size_t count = 0;
    std::vector<std::size_t> of_cell; ///< The island of each cell of the first phase.
    std::vector<Contact> contacts;

private:
    [[nodiscard]] std::int64_t time_of(std::size_t phase) const {
        return orbit_.start + static_cast<std::int64_t>(phase);
    }

    static bool is_quiet(const Vicinity& around) { return !around.is_listed && around.next == 0; }

    template <class IslandOf>
    void add_contact(std::size_t phase, const Vicinity& around, IslandOf island_of) {
        if (std::ranges::adjacent_find(around.seen, std::not_equal_to(), island_of) ==
            around.seen.end())
            return;
        Contact contact{phase, around.middle, {around.seen.begin(), around.seen.end()}, {}};
        contact.islands.resize(contact.cells.size());
        std::ranges::transform(contact.cells, contact.islands.begin(), island_of);
        contacts.push_back(std::move(contact));
    }

    static void join_touching_sites(const Orbit& orbit, Partition& cells) {
        std::map<Point, std::size_t, ReadingOrder> first_at;
        for (std::size_t number = 0; const CellList& phase : orbit.phases) {
            for (const Site& cell : phase) {
                cells.join(first_at.try_emplace(cell.place(), number).first->second, number);
                ++number;
            }
        }
        for (const auto& [site, number] : first_at) {
            for (const Point step : {Point{1, 0}, {-1, 1}, {0, 1}, {1, 1}}) {
                const auto beside = first_at.find({site.x + step.x, site.y + step.y});
                if (beside != first_at.end()) cells.join(number, beside->second);
            }
        }
    }

    const Orbit& orbit_;
    const Catalogue& catalogue_;
    mutable std::vector<std::size_t> group_cells_; // Kept so that holds() need not allocate.
};

/// Joins the islands at each contact where one of them needs the others to prevent a birth.
Partition dependent_islands(const Islands& islands) {
    Partition groups(islands.count);
    for (bool has_changed = true; std::exchange(has_changed, false);) {
        for (const Contact& contact : islands.contacts) {
            if (islands.holds(contact, [&](std::size_t island) { return groups.find(island); }))
                continue;
            for (const std::size_t island : contact.islands)
                has_changed |= groups.join(island, contact.islands.front());
        }
    }
    return groups;
}

/// Searches for a valid division into a given number of groups.
class Colouring {
public:
    explicit Colouring(const Islands& islands)
        : colours(islands.count), islands_(islands), completed_by_(islands.count) {
        for (const Contact& contact : islands.contacts)
            completed_by_[std::ranges::max(contact.islands)].push_back(&contact);
    }

    /// The islands before `island` have taken `used` colours. Colours come into use in order, so
    /// that no division is tried twice.
    bool find(std::size_t wanted, std::size_t island = 0, std::size_t used = 0) {
        if (island == colours.size()) return used == wanted;
        for (std::size_t colour = 0; colour < std::min(used + 1, wanted); ++colour) {
            colours[island] = colour;
            const auto holds = [&](const Contact* contact) {
                return islands_.holds(*contact, [&](std::size_t other) { return colours[other]; });
            };
            if (std::ranges::all_of(completed_by_[island], holds) &&
                find(wanted, island + 1, std::max(used, colour + 1)))
                return true;
        }
        return false;
    }

    std::vector<std::size_t> colours; ///< Each island's colour.

private:
    const Islands& islands_;
    std::vector<std::vector<const Contact*>> completed_by_; // Indexed by their last island.
};

} // namespace

std::vector<CellList> independent_groups(const Orbit& orbit, const Catalogue& catalogue) {
    const CellList& cells = orbit.phases.front();
    const Islands islands(orbit, catalogue);
    Partition dependent = dependent_islands(islands);
    std::vector<CellList> groups = sorted_into_groups(
        cells, islands.count, [&](std::size_t i) { return dependent.find(islands.of_cell[i]); });
    if (groups.size() > 1 || islands.count > most_islands) return groups;

    Colouring colouring(islands);
    for (std::size_t wanted = 2;
         wanted <= islands.count && std::pow(wanted, islands.count) <= most_colourings; ++wanted) {
        if (!colouring.find(wanted)) continue;
        return sorted_into_groups(
            cells, wanted, [&](std::size_t i) { return colouring.colours[islands.of_cell[i]]; });
    }
    return groups;
}

} // namespace damier::life
